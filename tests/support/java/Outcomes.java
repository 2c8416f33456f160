package support;

import java.io.File;
import java.util.Arrays;

/** What a call gives or throws, as text that is the same on every machine. */
public final class Outcomes {
  public interface Call {
    Object run() throws Throwable;
  }

  public interface Action {
    void run() throws Throwable;
  }

  private static final String WORKING_FOLDER = new File("").getAbsolutePath();

  /** An array shows its elements. */
  public static String outcome(Call call) {
    try {
      Object result = call.run();
      if (result == null || !result.getClass().isArray()) return String.valueOf(result);
      String wrapped = Arrays.deepToString(all(result));
      return wrapped.substring(1, wrapped.length() - 1);
    } catch (Throwable thrown) {
      return thrown.toString();
    }
  }

  public static void show(Call call) {
    System.out.println(outcome(call).replace(WORKING_FOLDER, "."));
  }

  public static void fails(Action action) {
    show(() -> {
      action.run();
      return "fine";
    });
  }

  public static Object[] all(Object... parts) {
    return parts;
  }
}
