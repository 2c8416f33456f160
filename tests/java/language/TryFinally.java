/** Every way of leaving a try, through every finally. */
public class TryFinally {
  static StringBuilder log = new StringBuilder();

  static void maybeThrow(boolean wanted, String message) {
    if (wanted) throw new IllegalStateException(message);
  }

  static int leave(int way, int override) {
    int value = 1;
    for (int round = 0; round < 2; round++) {
      try {
        try {
          maybeThrow(way < 2, "try");
          if (way == 2) return value;
          if (way == 3) break;
          if (way == 4) continue;
          log.append('t');
        } catch (IllegalStateException e) {
          log.append('c');
          maybeThrow(way == 1, "catch");
        } finally {
          log.append('f');
          value += 10;
          if (override == 1) return -value;
          if (override == 2) continue;
          maybeThrow(override == 3, "finally");
        }
        log.append('a');
      } finally {
        log.append('F');
        value += 100;
      }
    }
    return value;
  }

  static String handlesInsideFinally() {
    try {
      return "kept";
    } finally {
      for (int i = 0; i < 2; i++) {
        try {
          maybeThrow(i == 0, "inner");
          break;
        } catch (RuntimeException e) {
          log.append(e.getMessage());
        } finally {
          log.append(i);
        }
      }
    }
  }

  static int finallyIsOutsideItsCatch() {
    try {
      return 1;
    } catch (IllegalStateException e) {
      return 2;
    } finally {
      log.append("once");
      maybeThrow(true, "escaped");
    }
  }

  static synchronized int locked(Object lock) {
    synchronized (lock) {
      try {
        return log.length();
      } finally {
        log.setLength(0);
      }
    }
  }

  public static void main(String[] args) {
    for (int way = 0; way < 6; way++) {
      for (int override = 0; override < 4; override++) {
        try {
          int result = leave(way, override);
          log.append(result);
        } catch (IllegalStateException e) {
          log.append(':').append(e.getMessage());
        }
        log.append(' ');
      }
      log.append('\n');
    }
    int untouched = 7;
    try {
      String kept = handlesInsideFinally();
      log.append(kept);
      untouched = untouched * 2 + finallyIsOutsideItsCatch();
    } catch (IllegalStateException e) {
      log.append(e.getMessage()).append(untouched);
    }
    System.out.println(log);
    System.out.println(locked(args) + " " + log.length());
  }
}

/* expected output
cfaFcfaF221 cfF-11 cfFcfF221 cfF:finally 
cfF:catch cfF-11 cfFcfF221 cfF:finally 
fF1 fF-11 fFfF221 fF:finally 
fF111 fF-11 fFfF221 fF:finally 
fFfF221 fF-11 fFfF221 fF:finally 
tfaFtfaF221 tfF-11 tfFtfF221 tfF:finally 
inner01keptonceescaped7
243 0
*/
