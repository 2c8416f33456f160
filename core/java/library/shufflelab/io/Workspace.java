package shufflelab.io;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The files that a program can reach, under any spelling of their paths. Every file API stands on this. */
public final class Workspace {
  /** What size() says of a path that is not a file. */
  public static final long MISSING = -1;
  public static final long DIRECTORY = -2;

  private static String workingDirectory;
  private static Map<String, String> aliases;

  private Workspace() {}

  public static String workingDirectory() {
    if (workingDirectory == null) workingDirectory = HostFiles.workingDirectory();
    return workingDirectory;
  }

  /** Makes a name in the working folder show another file or folder, as the distributed cache's links do. */
  public static void alias(String name, String target) {
    if (aliases == null) aliases = new HashMap<>();
    String link = absolute(name);
    String place = absolute(target);
    if (!link.equals(place)) aliases.put(link, place);
  }

  public static void clearAliases() {
    aliases = null;
  }

  /** Whether a path starts as `D:\` or `D:/` does. */
  public static boolean hasDrive(String path) {
    if (path.length() < 3 || path.charAt(1) != ':' || path.charAt(2) != '/' && path.charAt(2) != '\\') return false;
    int letter = path.charAt(0) | 0x20;
    return letter >= 'a' && letter <= 'z';
  }

  /** Changes the backslashes of a path that is plainly Windows'; in any other they are ordinary characters. */
  public static String withSlashes(String path) {
    if (path.indexOf('\\') < 0) return path;
    int start = 0;
    while (path.charAt(start) == '/') start++;
    boolean isWindows = hasDrive(path.substring(start)) || path.startsWith(".\\") || path.startsWith("..\\");
    return isWindows ? path.replace('\\', '/') : path;
  }

  /** The path from the root, without `.`, `..` or empty parts. */
  public static String absolute(String path) {
    String whole = withSlashes(path);
    if (!whole.startsWith("/")) whole = (hasDrive(whole) ? "/" : workingDirectory() + "/") + whole;
    String normal = PathText.normalize(PathText.tidy(whole));
    while (normal.startsWith("/../")) normal = normal.substring(3);
    return normal.equals("/..") ? "/" : normal;
  }

  /** A file's length, DIRECTORY or MISSING. */
  public static long size(String path) throws IOException {
    return HostFiles.size(locate(path));
  }

  /** A folder's names, sorted. */
  public static String[] list(String path) throws IOException {
    String folder = locate(path);
    String[] names = HostFiles.list(folder);
    if (aliases == null) return names;
    Set<String> all = new TreeSet<>(Arrays.asList(names));
    for (String link : aliases.keySet()) {
      if (folder.equals(PathText.parent(link))) all.add(PathText.name(link));
    }
    return all.toArray(new String[0]);
  }

  /** Makes an empty file and its missing parents. */
  public static void create(String path) throws IOException {
    HostFiles.create(locate(path));
  }

  /** Makes a folder and its missing parents; false if a file is in the way. */
  public static boolean makeDirectories(String path) throws IOException {
    String folder = locate(path);
    for (String part = folder; part != null; part = PathText.parent(part)) {
      long size = HostFiles.size(part);
      if (size >= 0) return false;
      if (size == DIRECTORY) {
        if (part.equals(folder)) return true;
        break;
      }
    }
    HostFiles.makeDirectories(folder);
    return true;
  }

  /**
   * Whether a file may be made here without making its folder first. A folder outside the working one is taken to
   * exist, as it did on the machine that the program was written for.
   */
  public static boolean hasParent(String path) throws IOException {
    String parent = PathText.parent(absolute(path));
    if (parent == null) return false;
    long size = size(parent);
    return size == DIRECTORY || size == MISSING && (path.startsWith("/") || hasDrive(path))
        && !parent.startsWith(workingDirectory() + "/");
  }

  public static boolean isFullDirectory(String path) throws IOException {
    return size(path) == DIRECTORY && list(path).length > 0;
  }

  /** Removes a file, an alias, or a folder with all that it holds. */
  public static void remove(String path) throws IOException {
    if (aliases == null || aliases.remove(absolute(path)) == null) HostFiles.remove(locate(path));
  }

  /** Renames as POSIX does: a file may replace a file, and a folder an empty folder. */
  public static boolean rename(String from, String to) throws IOException {
    String source = locate(from);
    String target = locate(to);
    long sourceSize = HostFiles.size(source);
    if (sourceSize == MISSING || target.startsWith(source + "/") || !hasParent(to)) return false;
    if (source.equals(target)) return true;
    long targetSize = HostFiles.size(target);
    if (targetSize != MISSING) {
      if ((sourceSize == DIRECTORY) != (targetSize == DIRECTORY) || isFullDirectory(target)) return false;
      HostFiles.remove(target);
    }
    HostFiles.rename(source, target);
    return true;
  }

  static String locate(String path) {
    String whole = absolute(path);
    if (aliases == null) return whole;
    for (String link = whole; link != null; link = PathText.parent(link)) {
      String target = aliases.get(link);
      if (target != null) return target + whole.substring(link.length());
    }
    return whole;
  }
}
