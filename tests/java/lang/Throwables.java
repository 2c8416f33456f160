import static support.Outcomes.*;

import java.io.PrintWriter;
import java.io.StringWriter;

public class Throwables {
  static class Quiet extends RuntimeException {
    Quiet() {
      super("quiet", null, false, false);
    }
  }

  static class Broken {
    static int value = 1 / Integer.parseInt("0");
  }

  static int depth;

  static void recurse() {
    depth++;
    recurse();
  }

  static void inner() {
    IllegalStateException failure = new IllegalStateException("inner");
    failure.addSuppressed(new Error("while closing"));
    throw failure;
  }

  static void outer() throws Exception {
    try {
      inner();
    } catch (RuntimeException e) {
      throw new Exception("outer", e);
    }
  }

  public static void main(String[] args) {
    try {
      outer();
    } catch (Exception e) {
      StringWriter text = new StringWriter();
      e.printStackTrace(new PrintWriter(text));
      System.out.print(text);
    }

    Exception first = new Exception("first");
    Exception second = new Exception("second", first);
    first.initCause(second);
    first.printStackTrace(System.out);
    show(() -> first.initCause(null));
    show(() -> new Exception((Throwable) null).initCause(first));
    show(() -> new RuntimeException(new Error("wrapped")).getMessage());
    show(() -> new AssertionError(first).getCause());
    show(() -> new ArrayIndexOutOfBoundsException(4));

    Quiet quiet = new Quiet();
    quiet.addSuppressed(first);
    System.out.println(quiet.getSuppressed().length + " " + quiet.fillInStackTrace().getStackTrace().length);

    try {
      System.out.println(Broken.value);
    } catch (ExceptionInInitializerError e) {
      System.out.println(e + " from " + e.getCause() + " at " + e.getCause().getStackTrace()[0]);
    }
    show(() -> Broken.value);

    try {
      recurse();
    } catch (StackOverflowError e) {
      System.out.println(e + " " + (depth > 5000) + " " + e.getStackTrace().length);
    }
  }
}

/* expected output
java.lang.Exception: outer
	at Throwables.outer(Throwables.java:34)
	at Throwables.main(Throwables.java:40)
Caused by: java.lang.IllegalStateException: inner
	at Throwables.inner(Throwables.java:25)
	at Throwables.outer(Throwables.java:32)
	... 1 more
	Suppressed: java.lang.Error: while closing
		at Throwables.inner(Throwables.java:26)
		... 2 more
java.lang.Exception: first
	at Throwables.main(Throwables.java:47)
Caused by: java.lang.Exception: second
	at Throwables.main(Throwables.java:48)
Caused by: [CIRCULAR REFERENCE: java.lang.Exception: first]
java.lang.IllegalStateException: Can't overwrite cause with a null
java.lang.IllegalStateException: Can't overwrite cause with java.lang.Exception: first
java.lang.Error: wrapped
java.lang.Exception: first
java.lang.ArrayIndexOutOfBoundsException: Array index out of range: 4
0 0
java.lang.ExceptionInInitializerError from java.lang.ArithmeticException: / by zero at Throwables$Broken.<clinit>(Throwables.java:14)
java.lang.NoClassDefFoundError: Could not initialize class Throwables$Broken
java.lang.StackOverflowError true 1024
*/
