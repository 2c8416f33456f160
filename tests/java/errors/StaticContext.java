class StaticContext {
  int field;

  void method() {}

  class Inner {}

  static int copy = field; // error

  static class Nested {
    int read() { return field; } // error
  }

  StaticContext(int n) {}

  StaticContext() {
    this(field); // error
  }

  public static void main(String[] args) {
    field = 1; // error
    method(); // error
    StaticContext.method(); // error
    Object self = this; // error
    super.toString(); // error
    new Inner(); // error
    String.length(); // error
    Runnable action = () -> method(); // error
    new StaticContext().new Inner();
  }
}
