package shufflelab.io;

import java.util.ArrayList;
import java.util.List;

/** Operations on paths as text, with `/` between their parts. */
public final class PathText {
  private PathText() {}

  /** Without doubled slashes or a trailing one. */
  public static String tidy(String path) {
    while (path.contains("//")) path = path.replace("//", "/");
    return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
  }

  /** Drops each `.`, and each `..` together with the name before it. A trailing slash is dropped too. */
  public static String normalize(String path) {
    if (!path.contains("/.") && !path.startsWith(".")) return tidy(path);
    List<String> kept = new ArrayList<>();
    for (String part : parts(path)) {
      int last = kept.size() - 1;
      if (part.equals("..") && last >= 0 && !kept.get(last).equals("..")) {
        kept.remove(last);
      } else if (!part.equals(".")) {
        kept.add(part);
      }
    }
    return (path.startsWith("/") ? "/" : "") + String.join("/", kept);
  }

  /** Normalizes as URIs do: the result still names a folder if the path did, and cannot be taken for a scheme. */
  public static String normalizeInUri(String path) {
    String normal = normalize(path);
    if (normal.equals(path)) return path;
    boolean isFolder = path.endsWith("/") || path.endsWith("/.")
        || path.endsWith("/..") && !name(normalize(parent(path))).equals("..");
    int colon = normal.indexOf(':');
    return (colon >= 0 && normal.lastIndexOf('/', colon) < 0 ? "./" : "") + normal
        + (isFolder && !normal.isEmpty() && !normal.equals("/") ? "/" : "");
  }

  /** The parts that are not empty. */
  public static List<String> parts(String path) {
    List<String> parts = new ArrayList<>();
    for (int start = 0; start < path.length(); ) {
      int end = path.indexOf('/', start);
      if (end < 0) end = path.length();
      if (end > start) parts.add(path.substring(start, end));
      start = end + 1;
    }
    return parts;
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Null for the root and for a single name. */
  public static String parent(String path) {
    int slash = path.lastIndexOf('/');
    return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
  }
}
