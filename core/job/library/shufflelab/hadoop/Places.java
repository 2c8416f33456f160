package shufflelab.hadoop;

import org.apache.hadoop.fs.Path;
import shufflelab.io.Workspace;

/** Where in the workspace a Hadoop path lies. Its scheme and host mean nothing. */
public final class Places {
  private Places() {}

  /** The absolute workspace path. */
  public static String of(Path path) {
    return Workspace.absolute(spelling(path));
  }

  /** The path as written, without scheme, host and fragment. */
  public static String spelling(Path path) {
    return Path.getPathWithoutSchemeAndAuthority(path).toString();
  }
}
