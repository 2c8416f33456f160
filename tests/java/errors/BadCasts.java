import java.util.*;

class BadCasts {
  void cast(String text, Integer boxed, int n, List<String> words, Object object) {
    n = (int) text; // error
    text = (String) n; // error
    text = (String) boxed; // error
    object = (Double) n; // error
    object = (Long) boxed; // error
    object = (boolean) n; // error
    object = (Runnable) text; // error
    object = (List<Integer>) words; // error
    object = text instanceof Integer; // error
    object = n instanceof Integer; // error
    object = object instanceof List<String>; // error
    object = (Runnable) words;
    object = (long) boxed;
  }
}
