/** Programs that look doubtful, but that Java's flow rules accept. */
public class DefiniteAssignment {
  static final int STATIC;
  final int blank;
  final int inBlock;

  static {
    int parsed;
    try {
      parsed = Integer.parseInt("x");
    } catch (NumberFormatException e) {
      parsed = -1;
    }
    STATIC = parsed;
  }

  { inBlock = 2; }

  DefiniteAssignment(boolean flag) {
    if (flag) {
      this.blank = inBlock;
      return;
    }
    blank = 0;
  }

  static int neverFallsOut(int n) {
    if (false) return -1;
    do {
      if (n > 3) return n;
      n++;
    } while (true);
  }

  static int endsInSwitch(int n) {
    switch (n) {
      case 0: return 1;
      default: throw new IllegalArgumentException();
    }
  }

  static int breakIsOverridden() {
    while (true) {
      try {
        break;
      } finally {
        return 4;
      }
    }
  }

  public static void main(String[] args) {
    int a, b, c, d, e, f;
    final int once;
    boolean yes = args.length == 0;
    if (yes && (a = 1) > 0) System.out.println(a);
    if (!yes || (b = 2) < 0) return;
    while (true) {
      c = 3;
      if (yes) break;
    }
    found: {
      if (yes) {
        d = 4;
        break found;
      }
      d = 0;
    }
    try {
      yes = !yes;
    } finally {
      e = 5;
    }
    if (false) System.out.println(f);
    switch (b) {
      case 1:
      case 2: once = 6; break;
      default: once = 0;
    }
    int effectivelyFinal;
    if (yes) effectivelyFinal = 0; else effectivelyFinal = 7;
    Runnable print = () -> System.out.println(b * once + effectivelyFinal);
    System.out.println(c + " " + d + " " + e + " " + STATIC + " " + new DefiniteAssignment(true).blank + " "
        + neverFallsOut(0) + endsInSwitch(0) + breakIsOverridden());
    print.run();
  }
}

/* expected output
1
3 4 5 -1 2 414
19
*/
