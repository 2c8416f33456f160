package org.apache.hadoop.fs;

import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import shufflelab.io.PathText;
import shufflelab.io.Workspace;

/** The name of a file or folder, with an optional scheme and host. */
public class Path implements Comparable<Path>, Serializable {
  public static final String SEPARATOR = "/";
  public static final char SEPARATOR_CHAR = '/';
  public static final String CUR_DIR = ".";
  public static final boolean WINDOWS = false;

  private String scheme;
  private String authority;
  private boolean hasEmptyAuthority; // Shows only in the URI: `file:///a` rather than `file:/a`.
  private String path;
  private String fragment;
  private URI uri; // Made when first asked for.

  public Path(String parent, String child) {
    this(new Path(parent), new Path(child));
  }

  public Path(Path parent, String child) {
    this(parent, new Path(child));
  }

  public Path(String parent, Path child) {
    this(new Path(parent), child);
  }

  public Path(Path parent, Path child) {
    boolean keepsHost = child.scheme == null && child.authority == null;
    boolean isBelow = keepsHost && !child.isAbsolute() && (!parent.path.isEmpty() || parent.authority != null);
    String joined = isBelow ? PathText.normalize(parent.path + "/" + child.path) : child.path;
    initialize(child.scheme == null ? parent.scheme : child.scheme, keepsHost ? parent.authority : child.authority,
        joined);
    fragment = child.fragment;
  }

  public Path(String pathString) throws IllegalArgumentException {
    checkNotEmpty(pathString);
    String text = Workspace.withSlashes(pathString);
    int colon = Workspace.hasDrive(text) && !text.startsWith("://", 1) ? -1 : text.indexOf(':');
    int slash = text.indexOf('/');
    int start = colon >= 0 && (slash < 0 || colon < slash) ? colon + 1 : 0;
    String givenScheme = start > 0 ? text.substring(0, colon) : null;
    if (givenScheme != null && Workspace.hasDrive(text)) {
      // `D://x` is a drive too.
      initialize(null, null, text);
    } else if (text.startsWith("//", start) && text.length() > start + 2) {
      String rest = Workspace.withSlashes(text.substring(start + 2));
      int end = Workspace.hasDrive(rest) ? 0 : (rest + "/").indexOf('/');
      initialize(givenScheme, rest.substring(0, end), rest.substring(end));
    } else {
      initialize(givenScheme, null, text.substring(start));
    }
  }

  public Path(URI uri) {
    this.uri = uri.normalize();
    scheme = uri.getScheme();
    authority = uri.getAuthority();
    path = this.uri.getPath();
    fragment = uri.getFragment();
  }

  public Path(String scheme, String authority, String path) {
    checkNotEmpty(path);
    initialize(scheme, authority, path.startsWith("/") || Workspace.hasDrive(path) ? path : "./" + path);
  }

  private Path() {}

  public static Path getPathWithoutSchemeAndAuthority(Path path) {
    return path.isUriPathAbsolute() ? new Path(null, null, path.path) : path;
  }

  public static Path mergePaths(Path first, Path second) {
    return new Path(first.scheme, first.authority, first.path + second.path);
  }

  public static boolean isWindowsAbsolutePath(String pathString, boolean slashed) {
    return Workspace.hasDrive(slashed && pathString.startsWith("/") ? pathString.substring(1) : pathString);
  }

  public URI toUri() {
    try {
      if (uri == null) uri = new URI(scheme, hasEmptyAuthority ? "" : authority, path, null, fragment);
      return uri;
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  public FileSystem getFileSystem(Configuration conf) throws IOException {
    return FileSystems.get(scheme, authority, conf);
  }

  public boolean isAbsoluteAndSchemeAuthorityNull() {
    return isUriPathAbsolute() && scheme == null && authority == null;
  }

  public boolean isUriPathAbsolute() {
    return path.startsWith(SEPARATOR);
  }

  public boolean isAbsolute() {
    return isUriPathAbsolute();
  }

  public boolean isRoot() {
    return getParent() == null;
  }

  public String getName() {
    return PathText.name(path);
  }

  public Path getParent() {
    if (path.isEmpty() || path.equals(SEPARATOR)) return null;
    String parent = PathText.parent(path);
    return new Path(scheme, authority, parent == null ? CUR_DIR : parent);
  }

  public Optional<Path> getOptionalParentPath() {
    return Optional.ofNullable(getParent());
  }

  public Path suffix(String suffix) {
    Path parent = getParent();
    return new Path(parent == null ? new Path(SEPARATOR) : parent, getName() + suffix);
  }

  public int depth() {
    int slashes = 0;
    for (int at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) slashes++;
    return path.equals(SEPARATOR) ? 0 : path.startsWith(SEPARATOR) ? slashes : slashes + 1;
  }

  @Deprecated
  public Path makeQualified(FileSystem fs) {
    return fs.makeQualified(this);
  }

  public Path makeQualified(URI defaultUri, Path workingDir) {
    return qualify(defaultUri.getScheme(), defaultUri.getAuthority(), workingDir);
  }

  public String toString() {
    boolean showsDrive = scheme == null && authority == null && isAbsolute() && isWindowsAbsolutePath(path + "/", true);
    return (scheme == null ? "" : scheme + ":") + (authority == null ? "" : "//" + authority)
        + (showsDrive ? path.substring(1) : path) + (fragment == null ? "" : "#" + fragment);
  }

  public boolean equals(Object other) {
    return other instanceof Path that && path.equals(that.path) && toUri().equals(that.toUri());
  }

  public int hashCode() {
    return toUri().hashCode();
  }

  public int compareTo(Path other) {
    return toUri().compareTo(other.toUri());
  }

  Path qualify(String defaultScheme, String defaultAuthority, Path workingDir) {
    Path whole = isAbsolute() ? this : new Path(workingDir, this);
    if (whole.scheme != null && (whole.authority != null || !whole.scheme.equals(defaultScheme))) return whole;
    if (whole.scheme != null && defaultAuthority == null) return whole;
    String host = whole.authority != null ? whole.authority : defaultAuthority;
    Path qualified = withPath(whole.path, defaultScheme, host == null ? "" : host);
    qualified.fragment = whole.fragment;
    return qualified;
  }

  /** The path after the scheme and host. */
  String pathPart() {
    return path;
  }

  Path withPath(String newPath) {
    return withPath(newPath, scheme, authority == null ? "" : authority);
  }

  private Path withPath(String newPath, String newScheme, String newAuthority) {
    Path changed = new Path();
    changed.initialize(newScheme, newAuthority, newPath);
    return changed;
  }

  private static void checkNotEmpty(String text) {
    if (text == null) throw new IllegalArgumentException("Can not create a Path from a null string");
    if (text.isEmpty()) throw new IllegalArgumentException("Can not create a Path from an empty string");
  }

  private void initialize(String scheme, String authority, String text) {
    this.scheme = scheme;
    hasEmptyAuthority = "".equals(authority);
    this.authority = hasEmptyAuthority ? null : authority;
    String slashed = Workspace.withSlashes(text);
    path = PathText.tidy(Workspace.hasDrive(slashed) ? "/" + slashed : slashed);
    // Making the URI is what refuses a malformed path; the common kinds cannot be malformed.
    if (scheme != null && !(isAbsolute() && (scheme.equals("file") || scheme.equals("hdfs")))) toUri();
    uri = null;
    path = PathText.normalizeInUri(path);
  }
}
