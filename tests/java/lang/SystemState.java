import static support.Outcomes.*;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

public class SystemState {
  public static void main(String[] args) throws Exception {
    show(() -> System.getProperty("file.separator") + System.getProperty("no.such") + System.getProperty("no.such", "-"));
    show(() -> System.setProperty("colour", "red") + System.clearProperty("colour") + System.getProperty("colour"));
    show(() -> System.getProperty(""));
    show(() -> System.getenv("NO_SUCH_VARIABLE"));

    PrintStream console = System.out;
    ByteArrayOutputStream captured = new ByteArrayOutputStream();
    System.setOut(new PrintStream(captured, true));
    System.out.print("captured");
    System.setOut(console);
    System.out.println("[" + captured + "]");

    long millis = System.currentTimeMillis();
    long nanos = System.nanoTime();
    Thread.sleep(50);
    System.out.println((System.currentTimeMillis() - millis >= 50) + " " + (System.nanoTime() - nanos >= 50_000_000));

    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    try {
      System.exit(0);
    } finally {
      System.out.println("exit runs no finally block");
    }
  }
}

/* expected output
/null-
nullrednull
java.lang.IllegalArgumentException: key can't be empty
null
[captured]
true true
hook
*/
