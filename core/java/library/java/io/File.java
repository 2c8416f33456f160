package java.io;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import shufflelab.io.ExitCleanup;
import shufflelab.io.PathText;
import shufflelab.io.TemporaryNames;
import shufflelab.io.Workspace;

/** A path in the workspace. What the workspace refuses is a SecurityException. */
public class File implements Serializable, Comparable<File> {
  public static final char separatorChar = '/';
  public static final String separator = "/";
  public static final char pathSeparatorChar = ':';
  public static final String pathSeparator = ":";

  private final String path;

  public File(String path) {
    this.path = PathText.tidy(Workspace.withSlashes(Objects.requireNonNull(path)));
  }

  public File(String parent, String child) {
    this(parent == null ? child : parent + "/" + Objects.requireNonNull(child));
  }

  public File(File parent, String child) {
    this(parent == null ? null : parent.path, child);
  }

  public File(URI uri) {
    this(pathOf(uri));
  }

  public static File createTempFile(String prefix, String suffix) throws IOException {
    return createTempFile(prefix, suffix, null);
  }

  public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
    if (prefix.length() < 3) {
      throw new IllegalArgumentException("Prefix string \"" + prefix + "\" too short: length must be at least 3");
    }
    File file = TemporaryNames.unused(folder, prefix, suffix == null ? ".tmp" : suffix);
    file.createNewFile();
    return file;
  }

  public static File[] listRoots() {
    return new File[] {new File("/")};
  }

  public String getName() {
    return PathText.name(path);
  }

  public String getParent() {
    return PathText.parent(path);
  }

  public File getParentFile() {
    String parent = getParent();
    return parent == null ? null : new File(parent);
  }

  public String getPath() {
    return path;
  }

  public boolean isAbsolute() {
    return path.startsWith("/") || Workspace.hasDrive(path);
  }

  public String getAbsolutePath() {
    return isAbsolute() ? path : PathText.tidy(Workspace.workingDirectory() + "/" + path);
  }

  public File getAbsoluteFile() {
    return new File(getAbsolutePath());
  }

  public String getCanonicalPath() throws IOException {
    return Workspace.absolute(path);
  }

  public File getCanonicalFile() throws IOException {
    return new File(getCanonicalPath());
  }

  public URI toURI() {
    String whole = Workspace.hasDrive(path) ? "/" + path : getAbsolutePath();
    try {
      return new URI("file", null, isDirectory() && !whole.endsWith("/") ? whole + "/" : whole, null);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  @Deprecated
  public URL toURL() throws MalformedURLException {
    return toURI().toURL();
  }

  public Path toPath() {
    return Path.of(path);
  }

  public boolean exists() {
    return size() != Workspace.MISSING;
  }

  public boolean isDirectory() {
    return size() == Workspace.DIRECTORY;
  }

  public boolean isFile() {
    return size() >= 0;
  }

  public boolean isHidden() {
    return getName().startsWith(".");
  }

  public boolean canRead() {
    return exists();
  }

  public boolean canWrite() {
    return exists();
  }

  public boolean canExecute() {
    return isDirectory();
  }

  public long length() {
    return Math.max(size(), 0);
  }

  /** Always 0, since the workspace keeps no times. */
  public long lastModified() {
    return 0;
  }

  public boolean createNewFile() throws IOException {
    if (exists()) return false;
    if (path.isEmpty() || !Workspace.hasParent(path)) throw new IOException("No such file or directory");
    Workspace.create(path);
    return true;
  }

  public boolean delete() {
    return ask(() -> {
      if (!exists() || Workspace.isFullDirectory(path)) return false;
      Workspace.remove(path);
      return true;
    });
  }

  public void deleteOnExit() {
    ExitCleanup.add(this::delete);
  }

  public boolean mkdir() {
    return ask(() -> Workspace.hasParent(path)) && mkdirs();
  }

  public boolean mkdirs() {
    return !path.isEmpty() && !exists() && ask(() -> Workspace.makeDirectories(path));
  }

  public boolean renameTo(File target) {
    return ask(() -> Workspace.rename(path, target.path));
  }

  public String[] list() {
    return isDirectory() ? ask(() -> Workspace.list(path)) : null;
  }

  public String[] list(FilenameFilter filter) {
    File[] files = listFiles(filter);
    if (files == null) return null;
    String[] names = new String[files.length];
    for (int i = 0; i < names.length; i++) names[i] = files[i].getName();
    return names;
  }

  public File[] listFiles() {
    return listFiles((FileFilter) null);
  }

  public File[] listFiles(FilenameFilter filter) {
    return listFiles((File file) -> filter == null || filter.accept(this, file.getName()));
  }

  public File[] listFiles(FileFilter filter) {
    String[] names = list();
    if (names == null) return null;
    List<File> files = new ArrayList<>();
    for (String name : names) {
      File file = new File(this, name);
      if (filter == null || filter.accept(file)) files.add(file);
    }
    return files.toArray(new File[0]);
  }

  public int compareTo(File other) {
    return path.compareTo(other.path);
  }

  public boolean equals(Object other) {
    return other instanceof File file && path.equals(file.path);
  }

  public int hashCode() {
    return path.hashCode() ^ 1234321;
  }

  public String toString() {
    return path;
  }

  private static String pathOf(URI uri) {
    if (!uri.isAbsolute()) throw new IllegalArgumentException("URI is not absolute");
    if (uri.isOpaque()) throw new IllegalArgumentException("URI is not hierarchical");
    if (!uri.getScheme().equalsIgnoreCase("file")) throw new IllegalArgumentException("URI scheme is not \"file\"");
    if (uri.getRawAuthority() != null) throw new IllegalArgumentException("URI has an authority component");
    if (uri.getRawFragment() != null) throw new IllegalArgumentException("URI has a fragment component");
    if (uri.getRawQuery() != null) throw new IllegalArgumentException("URI has a query component");
    return uri.getPath();
  }

  private long size() {
    return path.isEmpty() ? Workspace.MISSING : ask(() -> Workspace.size(path));
  }

  private interface Request<T> {
    T send() throws IOException;
  }

  private static <T> T ask(Request<T> request) {
    try {
      return request.send();
    } catch (IOException e) {
      throw new SecurityException(e.getMessage());
    }
  }
}
