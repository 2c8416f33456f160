import java.util.*;
import java.util.function.*;

class BadLambdas {
  void use(List<String> words) {
    Object notFunctional = () -> {}; // error
    Runnable tooMany = n -> {}; // error
    Runnable returnsValue = () -> { return 1; }; // error
    Supplier<String> wrongResult = () -> 1; // error
    Supplier<String> noResult = () -> {}; // error
    Function<String, String> wrongParameter = (Integer n) -> ""; // error
    Function<String, Integer> unknown = String::size; // error
    Supplier<Integer> needsReceiver = String::length; // error
    words.forEach(word -> word.missing()); // error
    words.sort((a, b) -> a.length() > b.length()); // error
    var noTarget = () -> {}; // error
    var noValue; // error
    var onlyNull = null; // error
  }
}
