import java.util.*;

class BadArguments {
  static class Point {
    Point(int x, int y) {}
  }

  void one(int n) {}
  void pair(int a, long b) {}
  void pair(long a, int b) {}
  void nullable(String text) {}
  void nullable(Integer number) {}
  void bytes(byte b) {}

  void call(List<String> words, Map<String, Integer> counts) {
    one(); // error
    one(1, 2); // error
    one("1"); // error
    one(1L); // error
    bytes(1); // error
    pair(1, 1); // error
    nullable(null); // error
    new Point(); // error
    new Point(1.0, 2); // error
    words.add(1); // error
    counts.put(1, "a"); // error
    Math.max("a", "b"); // error
    System.out.println("a", "b"); // error
    System.out.println(one(1)); // error
    pair(1, 1L);
  }
}
