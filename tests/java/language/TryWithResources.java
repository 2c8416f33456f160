import java.io.IOException;
import java.util.Arrays;

/** The order of closing, and suppressed exceptions. */
public class TryWithResources {
  static class Resource implements AutoCloseable {
    final String name;
    final boolean failsToClose;

    Resource(String name, boolean failsToOpen, boolean failsToClose) throws IOException {
      if (failsToOpen) throw new IOException("open " + name);
      this.name = name;
      this.failsToClose = failsToClose;
      System.out.print("+" + name);
    }

    @Override
    public void close() throws IOException {
      System.out.print("-" + name);
      if (failsToClose) throw new IOException("close " + name);
    }
  }

  static String use(int faults) {
    try (Resource a = new Resource("a", false, (faults & 1) != 0);
        Resource absent = null;
        var b = new Resource(a.name + "b", (faults & 8) != 0, (faults & 2) != 0);) {
      if ((faults & 4) != 0) throw new IllegalStateException("body");
      return b.name;
    } catch (IOException | IllegalStateException e) {
      return e.getMessage() + Arrays.toString(e.getSuppressed());
    } finally {
      System.out.print(" finally ");
    }
  }

  public static void main(String[] args) throws Exception {
    for (int faults = 0; faults < 10; faults++) System.out.println(use(faults));
    Resource existing = new Resource("e", false, false);
    for (int i = 0; i < 3; i++) {
      try (existing; AutoCloseable lambda = () -> System.out.print("!")) {
        if (i == 0) continue;
        break;
      }
    }
    System.out.println();
  }
}

/* expected output
+a+ab-ab-a finally ab
+a+ab-ab-a finally close a[]
+a+ab-ab-a finally close ab[]
+a+ab-ab-a finally close ab[java.io.IOException: close a]
+a+ab-ab-a finally body[]
+a+ab-ab-a finally body[java.io.IOException: close a]
+a+ab-ab-a finally body[java.io.IOException: close ab]
+a+ab-ab-a finally body[java.io.IOException: close ab, java.io.IOException: close a]
+a-a finally open ab[]
+a-a finally open ab[java.io.IOException: close a]
+e!-e!-e
*/
