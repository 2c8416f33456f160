/** Operands are evaluated left to right, and keep their values when a later operand assigns to them. */
public class EvaluationOrder {
  static String log = "";
  static int shared;
  int field;
  EvaluationOrder next;

  static <T> T note(String name, T value) {
    log += name;
    return value;
  }

  static int bump() {
    return shared += 10;
  }

  static String three(int a, int b, int c) {
    return a + "," + b + "," + c;
  }

  static void attempt(Runnable action) {
    log = "";
    try {
      action.run();
    } catch (RuntimeException e) {
      log += " " + e.getClass().getSimpleName();
    }
    System.out.println(log);
  }

  public static void main(String[] args) {
    int i = 1;
    i = i++ + i++ * i--;
    int j = 2;
    j += j += j *= 3;
    int k = 3;
    k = k++;
    System.out.println(
        i + " " + j + " " + k + " " + (k + (k = 10) + k) + " " + three(k, k = 1, k++) + " " + (k < (k = 5)) + " " + k);
    k = k - (k = 2) * k;
    i = i > 0 ? i + (i = 0) : i;
    j = (k = j) + (j = k + 1) - j;
    boolean flag = true;
    flag = !flag || flag;
    flag = k < 0 || flag;
    System.out.println(i + " " + j + " " + k + " " + flag);
    shared = 1;
    shared += bump();
    System.out.println(shared + " " + (shared + bump() + shared));

    int[] a = {0, 1, 2};
    int[] old = a;
    i = 0;
    a[i] = i = 2;
    a[(a = new int[] {7, 8, 9})[0] - 6] = 5;
    a[i--] = a[i--] + a[i];
    a = new int[] {a[2], a[1], a.length};
    System.out.println(old[0] + " " + old[1] + " " + a[0] + " " + a[1] + " " + a[2]);
    EvaluationOrder node = new EvaluationOrder();
    EvaluationOrder first = node;
    node.next = node = new EvaluationOrder();
    node.field = (node = first).field + 4;
    String text = "a";
    text = text.concat(text = "b") + text;
    text = new String(text + text);
    System.out.println(first.next.field + " " + first.field + " " + text);

    attempt(() -> note("r", (String) null).concat(note("a", "")));
    attempt(() -> note("r", (int[]) null)[note("i", 0)] = note("v", 1));
    attempt(() -> note("r", new int[0])[note("i", 0)] = note("v", 1));
    attempt(() -> note("r", new int[0])[note("i", 0)] += note("v", 1));
    attempt(() -> note("r", (EvaluationOrder) null).field = note("v", 1));
    attempt(() -> note("r", (EvaluationOrder) null).field += note("v", 1));
    attempt(() -> note("r", (EvaluationOrder) null).shared = note("v", 1));
    attempt(() -> note("r", (EvaluationOrder) null).bump());
    attempt(() -> note("x", new int[note("a", -1)][note("b", 2)]));
    attempt(() -> note("x", note("a", 1) / note("b", 0) + note("c", 1)));
    attempt(() -> note("x", note("a", false) && note("b", true) || note("c", true) | note("d", true)));
  }
}

/* expected output
7 10 3 23 10,1,1 true 5
7 10 10 true
12 56
2 5 15 8 3
4 0 abbabb
ra NullPointerException
riv NullPointerException
riv ArrayIndexOutOfBoundsException
ri ArrayIndexOutOfBoundsException
rv NullPointerException
r NullPointerException
rv
r
ab NegativeArraySizeException
ab ArithmeticException
acdx
*/
