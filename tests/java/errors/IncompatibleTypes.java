import java.util.*;

class IncompatibleTypes {
  void assign(long wide, Object object, List<String> words, char letter) {
    int fromString = "1"; // error
    String fromInt = 1; // error
    String fromChar = letter; // error
    String fromObject = object; // error
    boolean fromNumber = 1; // error
    int fromNull = null; // error
    Long fromSmallerBox = 1; // error
    Double fromInteger = 1; // error
    int fromElement = words.get(0); // error
    int[] fromScalar = 1; // error
    long[] fromOtherArray = new int[0]; // error
    int[] elements = {1, "2"}; // error
    int scalar = {1}; // error
    Object nothing = words.clear(); // error
    ArrayList<String> subtype = words; // error
    object = wide;
    double widened = letter;
  }
}
