import java.util.*;

class BadGenerics<T> {
  static class Numeric<N extends Number> {}

  List<int> primitive; // error
  Map<String> tooFew; // error
  String<Integer> notGeneric; // error
  Numeric<String> outOfBounds; // error
  static T shared; // error

  void use(List<String> words, List<? extends Number> numbers, List raw, List<Object> objects) {
    List<Object> invariant = words; // error
    List<Integer> other = new ArrayList<String>(); // error
    List<String> inferred = Arrays.asList(1, 2); // error
    numbers.add(1); // error
    String fromRaw = raw.get(0); // error
    for (String word : raw) {} // error
    Collections.sort(objects); // error
    T made = new T(); // error
    T[] array = new T[1]; // error
    Object lists = new List<String>[1]; // error
    Object type = T.class; // error
    List<String> unchecked = raw;
  }
}
