class BadReturns {
  BadReturns() {
    return 1; // error
  }

  void nothing() {
    return 1; // error
  }

  int something() {
    return; // error
  }

  String text() {
    return 'c'; // error
  }

  static {
    return; // error
  }
}
