package shufflelab.io;

import java.util.ArrayList;
import java.util.List;

/** Removes the files that were marked with deleteOnExit, last marked first. */
public final class ExitCleanup {
  private static List<Runnable> actions;

  private ExitCleanup() {}

  public static void add(Runnable action) {
    if (actions == null) {
      actions = new ArrayList<>();
      Runtime.getRuntime().addShutdownHook(new Thread(ExitCleanup::run));
    }
    actions.add(action);
  }

  private static void run() {
    for (int i = actions.size() - 1; i >= 0; i--) actions.get(i).run();
  }
}
