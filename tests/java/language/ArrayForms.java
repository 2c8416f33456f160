import java.io.Serializable;
import java.util.Arrays;

/** Creation, defaults, covariance and cloning. */
public class ArrayForms {
  static int[] row(int length)[] {
    return new int[length][];
  }

  public static void main(String[] args) {
    System.out.println((new boolean[1])[0] + " " + (new byte[1])[0] + " " + (int) (new char[1])[0] + " "
        + (new long[1])[0] + " " + (new float[1])[0] + " " + (new String[1])[0] + " " + new short[] {1, 'a'}[1] + " "
        + new double[] {1, 'a', 2L}[1]);
    int[][][] cube = new int[2][3][];
    cube[1][2] = new int[] {4};
    int[][] ragged = {{}, {1}, null, new int[2], {2, 3,},};
    System.out.println(
        Arrays.deepToString(cube) + Arrays.deepToString(ragged) + Arrays.toString(row(2)) + new int[0][5].length);
    int[][] copy = ragged.clone();
    copy[1][0] = 9;
    copy[0] = copy[4].clone();
    copy[0][0] = 8;
    System.out.println(Arrays.deepToString(ragged) + Arrays.deepToString(copy) + ragged.equals(copy));
    for (Object array :
        new Object[] {cube, cube[0], cube[1][2], args, new Integer[0][0], new Runnable[0], new ArrayForms[0]}) {
      System.out.println(array.getClass().getName() + " " + array.getClass().getSimpleName() + " "
          + (array instanceof Object[]) + " " + (array instanceof int[][]) + " " + (array instanceof Comparable[]) + " "
          + (array instanceof Number[][]) + " " + (array instanceof Cloneable) + " "
          + (array instanceof Serializable[]));
    }
    Object[] numbers = new Number[2];
    numbers[0] = 1;
    try {
      numbers[1] = "text";
    } catch (ArrayStoreException e) {
      System.out.println(e);
    }
    byte index = 1;
    int[] walked = {1, 2, 3};
    for (int value : walked) {
      walked[2] = 30;
      walked = new int[]{0, 0, 0, 0};
      value += walked[index] + walked['\1'];
      System.out.print(value + " ");
    }
    System.out.println(int[].class == walked.getClass());
  }
}

/* expected output
false 0 0 0 0.0 null 97 97.0
[[null, null, null], [null, null, [4]]][[], [1], null, [0, 0], [2, 3]][null, null]0
[[], [9], null, [0, 0], [2, 3]][[8, 3], [9], null, [0, 0], [2, 3]]false
[[[I int[][][] true false false false true true
[[I int[][] true true false false true true
[I int[] false false false false true false
[Ljava.lang.String; String[] true false true false true true
[[Ljava.lang.Integer; Integer[][] true false false true true true
[Ljava.lang.Runnable; Runnable[] true false false false true false
[LArrayForms; ArrayForms[] true false false false true false
java.lang.ArrayStoreException: java.lang.String
1 2 30 true
*/
