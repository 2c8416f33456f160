class BlankFinals {
  static class Forgotten {
    final int field;

    Forgotten(boolean flag) {
      if (flag) field = 1;
    } // error
  }

  static class NoConstructor {
    final int field; // error
  }

  static class Twice {
    final int field;

    Twice() {
      field = 1;
      field = 2; // error
    }
  }

  void locals(final int parameter) {
    parameter = 1; // error
    final int inLoop;
    while (parameter > 0) inLoop = 1; // error
  }
}
