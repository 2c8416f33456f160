class BadConstructors {
  static class Base {
    Base(int n) {}
  }

  static class Implicit extends Base {} // error

  static class Forgetful extends Base {
    Forgetful() {} // error
  }

  static class Mistyped extends Base {
    Mistyped() {
      super("1"); // error
    }
  }

  static class Circular {
    Circular() { this(); } // error
  }

  static class Forward {
    int early = late + 1; // error
    int late = 1;
  }
}
