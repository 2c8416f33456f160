import java.util.*;

class AbstractClasses {
  abstract static class Shape {
    abstract double area();
    abstract void withBody() {} // error
    void withoutBody(); // error
  }

  interface Named {
    String name();
    String body() { return ""; } // error
  }

  static class Incomplete implements Runnable {} // error

  static class WrongParameter implements Comparable<WrongParameter> { // error
    public int compareTo(Object other, int extra) { return 0; }
  }

  static class RawComparable implements Comparable { // error
    public int compareTo(RawComparable other) { return 0; }
  }

  static class Concrete { // error
    abstract void method();
  }

  abstract static class Square extends Shape {
    double area() { return super.area(); } // error
  }

  void create() {
    new Shape(); // error
    new List<String>(); // error
    new Runnable() {}; // error
  }
}
