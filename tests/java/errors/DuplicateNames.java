import java.util.*;

class DuplicateNames {
  int field;
  String field; // error

  void method(int a) {}
  int method(int b) { return b; } // error

  void erased(List<String> words) {}
  void erased(List<Integer> numbers) {} // error

  DuplicateNames() {}
  DuplicateNames() {} // error

  class Inner {}
  class Inner {} // error

  enum Color { RED, RED } // error

  void parameters(int a, int a) {} // error

  void locals(int parameter, List<String> words) {
    int parameter; // error
    int local;
    for (int local = 0; ; ) {} // error
    words.forEach(local -> {}); // error
    { int sibling; }
    { int sibling; }
    int field;
  }
}
