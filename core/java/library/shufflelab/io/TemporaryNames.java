package shufflelab.io;

import java.io.File;
import java.util.Random;

/** Names for temporary files. */
public final class TemporaryNames {
  private TemporaryNames() {}

  /** With no folder given, the name lies in the working folder, the one place where a program may always write. */
  public static File unused(File folder, String prefix, String suffix) {
    File parent = folder == null ? new File(Workspace.workingDirectory()) : folder;
    Random random = new Random();
    while (true) {
      File file = new File(parent, prefix + (random.nextLong() >>> 1) + suffix);
      if (!file.exists()) return file;
    }
  }
}
