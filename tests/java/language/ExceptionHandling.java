import java.io.*;

/** Matching, rethrowing, causes and errors. */
public class ExceptionHandling {
  static class BadRecord extends Exception {
    final int line;

    BadRecord(int line, Throwable cause) {
      super("bad", cause);
      this.line = line;
    }

    @Override
    public String getMessage() {
      return super.getMessage() + " at " + line;
    }
  }

  static void raise(int kind) throws IOException, BadRecord {
    try {
      switch (kind) {
        case 0: throw new FileNotFoundException("file");
        case 1: throw new EOFException();
        case 2: throw new BadRecord(7, new NumberFormatException("x"));
        case 3: throw new RuntimeException(new IOException("wrapped"));
        case 4: throw new AssertionError(42);
        default: ExceptionHandling.<RuntimeException>sneak(new InterruptedException("unchecked"));
      }
    } catch (Exception e) {
      System.out.print("rethrown ");
      throw e;
    }
  }

  @SuppressWarnings("unchecked")
  static <E extends Throwable> void sneak(Throwable t) throws E {
    throw (E) t;
  }

  static int forever(int n) {
    return forever(n + 1) + 1;
  }

  public static void main(String[] args) {
    for (int kind = 0; kind < 6; kind++) {
      try {
        raise(kind);
      } catch (FileNotFoundException e) {
        System.out.println("specific " + e);
      } catch (IOException | RuntimeException e) {
        System.out.println("either " + e + " " + e.getMessage() + " " + e.getCause());
      } catch (BadRecord e) {
        System.out.println(e + " " + e.line + " " + e.getCause().getMessage());
      } catch (final Throwable t) {
        System.out.println("any " + t);
      }
    }
    try {
      forever(0);
    } catch (StackOverflowError e) {
      System.out.println(e);
    }
    assert forever(0) > 0 : "assertions are off by default";
    Runnable nested = new Runnable() {
      public void run() {
        int zero = args.length;
        System.out.println(
            1 / zero);
      }
    };
    try {
      nested.run();
    } catch (ArithmeticException e) {
      System.out.println(e.getStackTrace()[0] + " " + e.getStackTrace()[1]);
    }
  }
}

/* expected output
rethrown specific java.io.FileNotFoundException: file
rethrown either java.io.EOFException null null
rethrown ExceptionHandling$BadRecord: bad at 7 7 x
rethrown either java.lang.RuntimeException: java.io.IOException: wrapped java.io.IOException: wrapped java.io.IOException: wrapped
any java.lang.AssertionError: 42
rethrown any java.lang.InterruptedException: unchecked
java.lang.StackOverflowError
ExceptionHandling$1.run(ExceptionHandling.java:67) ExceptionHandling.main(ExceptionHandling.java:72)
*/
