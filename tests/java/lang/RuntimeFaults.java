import static support.Outcomes.*;

public class RuntimeFaults {
  static class Own {}

  static int zero = 0;

  static Object copy(Object source, int from, Object target, int to, int length) {
    System.arraycopy(source, from, target, to, length);
    return "copied";
  }

  public static void main(String[] args) {
    show(() -> 1 / zero);
    show(() -> 1L % zero);
    show(() -> Integer.MIN_VALUE / (zero - 1) + " " + Long.MIN_VALUE % (zero - 1));
    show(() -> (new int[3])[zero + 3]);
    show(() -> (new String[0])[zero - 1] = "x");
    show(() -> new long[zero - 2]);
    show(() -> ((Object[]) new String[1])[0] = 1);
    show(() -> (Integer) (Object) "text");
    show(() -> (Own) (Object) "text");
    show(() -> (Comparable<?>) (Object) new Own[0]);
    show(() -> (RuntimeFaults) (Object) new Own());
    show(() -> (long[]) (Object) new int[0]);

    int[] ints = {1, 2, 3, 4, 5};
    show(() -> copy(ints, 0, ints, 1, 4) + java.util.Arrays.toString(ints));
    show(() -> copy(ints, 5, ints, 5, 0));
    show(() -> copy(ints, -1, ints, 0, 1));
    show(() -> copy(ints, 0, ints, -1, 1));
    show(() -> copy(ints, 0, ints, 0, -1));
    show(() -> copy(ints, 3, ints, 0, 3));
    show(() -> copy(ints, 1, ints, 0, Integer.MAX_VALUE));
    show(() -> copy(new String[4], 0, new Object[2], 0, 3));
    show(() -> copy(ints, 0, new long[5], 0, 1));
    show(() -> copy(ints, 0, new Object[5], 0, 1));
    show(() -> copy(new String[1], 0, ints, 0, 1));
    show(() -> copy("text", 0, ints, 0, 1));
    show(() -> copy(ints, 0, "text", 0, 1));
    show(() -> copy(null, 0, ints, 0, 1));
    show(() -> copy(new Integer[] {1}, 0, new String[1], 0, 1));
    String[] partly = new String[3];
    show(() -> copy(new Object[] {"a", 2, "c"}, 0, partly, 0, 3));
    show(() -> java.util.Arrays.toString(partly));
  }
}

/* expected output
java.lang.ArithmeticException: / by zero
java.lang.ArithmeticException: / by zero
-2147483648 0
java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3
java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 0
java.lang.NegativeArraySizeException: -2
java.lang.ArrayStoreException: java.lang.Integer
java.lang.ClassCastException: class java.lang.String cannot be cast to class java.lang.Integer (java.lang.String and java.lang.Integer are in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class java.lang.String cannot be cast to class RuntimeFaults$Own (java.lang.String is in module java.base of loader 'bootstrap'; RuntimeFaults$Own is in unnamed module of loader 'app')
java.lang.ClassCastException: class [LRuntimeFaults$Own; cannot be cast to class java.lang.Comparable ([LRuntimeFaults$Own; is in unnamed module of loader 'app'; java.lang.Comparable is in module java.base of loader 'bootstrap')
java.lang.ClassCastException: class RuntimeFaults$Own cannot be cast to class RuntimeFaults (RuntimeFaults$Own and RuntimeFaults are in unnamed module of loader 'app')
java.lang.ClassCastException: class [I cannot be cast to class [J ([I and [J are in module java.base of loader 'bootstrap')
copied[1, 1, 2, 3, 4]
copied
java.lang.ArrayIndexOutOfBoundsException: arraycopy: source index -1 out of bounds for int[5]
java.lang.ArrayIndexOutOfBoundsException: arraycopy: destination index -1 out of bounds for int[5]
java.lang.ArrayIndexOutOfBoundsException: arraycopy: length -1 is negative
java.lang.ArrayIndexOutOfBoundsException: arraycopy: last source index 6 out of bounds for int[5]
java.lang.ArrayIndexOutOfBoundsException: arraycopy: last source index 2147483648 out of bounds for int[5]
java.lang.ArrayIndexOutOfBoundsException: arraycopy: last destination index 3 out of bounds for object array[2]
java.lang.ArrayStoreException: arraycopy: type mismatch: can not copy int[] into long[]
java.lang.ArrayStoreException: arraycopy: type mismatch: can not copy int[] into object array[]
java.lang.ArrayStoreException: arraycopy: type mismatch: can not copy object array[] into int[]
java.lang.ArrayStoreException: arraycopy: source type java.lang.String is not an array
java.lang.ArrayStoreException: arraycopy: destination type java.lang.String is not an array
java.lang.NullPointerException
java.lang.ArrayStoreException: arraycopy: type mismatch: can not copy java.lang.Integer[] into java.lang.String[]
java.lang.ArrayStoreException: arraycopy: element type mismatch: can not cast one of the elements of java.lang.Object[] to the type of the destination array, java.lang.String
[a, null, null]
*/
