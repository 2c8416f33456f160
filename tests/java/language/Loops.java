import java.util.*;

/** Labels, jumps, and the forms of `for`. */
public class Loops {
  static class Countdown implements Iterable<Integer>, Iterator<Integer> {
    int left = 3;

    public Countdown iterator() { System.out.print("iterator "); return this; }
    public boolean hasNext() { System.out.print("? "); return left > 0; }
    public Integer next() { return left--; }
  }

  static <T extends Iterable<? extends Number>> double sum(T numbers) {
    double total = 0;
    for (Number number : numbers) total += number.doubleValue();
    return total;
  }

  public static void main(String[] args) {
    outer:
    for (int i = 0; i < 5; i++) {
      inner:
      for (int j = 0; ; j++) {
        switch (i * j) {
          case 1: continue;
          case 2: continue outer;
          case 3: break inner;
          case 8: break outer;
          default: break;
        }
        if (j > 2) break;
        System.out.print(i + "" + j + " ");
      }
      System.out.print("| ");
    }
    System.out.println();
    block: {
      if (args.length == 0) break block;
      System.out.println("skipped");
    }
    int n = 0;
    again: do {
      if (++n % 2 == 0) continue again;
      System.out.print(n + " ");
    } while (n < 6);
    first: second: while (n-- > 0) if (n > 3) continue second; else break first;
    int low, high;
    for (low = 0, high = 9; low < high; low += 2, high--) ;
    System.out.println(n + " " + low + " " + high);
    if (n > 0) if (n > 99) System.out.println("huge"); else System.out.println("the nearest if takes the else");
    for (long value : new Countdown()) System.out.print(value + " ");
    for (char c = 'a'; c <= 'e'; c += 2) System.out.print(c);
    for (double d = 0; d < 0.35; d += 0.1) System.out.print(" " + d);
    for (byte b = 126; b > 0; b++) System.out.print(" " + b);
    System.out.println(" " + sum(List.of(1, 2.5)));
    List<String> words = new ArrayList<>(List.of("a", "b", "c"));
    for (String word : words) if (word.equals("b")) words.remove(word);
    try {
      for (Object word : (List) words) words.add("d");
    } catch (ConcurrentModificationException e) {
      System.out.println(words);
    }
  }
}

/* expected output
00 01 02 | 10 20 30 | 40 41 
1 3 5 3 6 6
the nearest if takes the else
iterator ? 3 ? 2 ? 1 ? ace 0.0 0.1 0.2 0.30000000000000004 126 127 3.5
[a, c, d]
*/
