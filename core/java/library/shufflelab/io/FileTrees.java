package shufflelab.io;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Operations on a file, or on a folder with all that it holds. */
public final class FileTrees {
  private FileTrees() {}

  /** The root and everything below it down to a depth, each folder before its entries. */
  public static List<File> walk(File root, int depth) {
    List<File> all = new ArrayList<>();
    all.add(root);
    File[] entries = depth > 0 ? root.listFiles() : null;
    if (entries == null) return all;
    for (File entry : entries) all.addAll(walk(entry, depth - 1));
    return all;
  }

  public static long size(File root) {
    long total = 0;
    for (File file : walk(root, Integer.MAX_VALUE)) total += file.length();
    return total;
  }

  /** False if there is nothing to delete. What the workspace refuses is a SecurityException, as in File. */
  public static boolean deleteQuietly(File root) {
    if (!root.exists()) return false;
    try {
      Workspace.remove(root.getPath());
    } catch (IOException e) {
      throw new SecurityException(e.getMessage());
    }
    return true;
  }
}
