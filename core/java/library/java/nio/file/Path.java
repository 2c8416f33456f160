package java.nio.file;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The name of a file in the workspace. */
public interface Path extends Comparable<Path>, Iterable<Path> {
  static Path of(String first, String... more) {
    String text = first;
    for (String part : more) text = text.isEmpty() ? part : text + "/" + part;
    return new WorkspacePath(text);
  }

  static Path of(URI uri) {
    if (uri.getScheme() == null) throw new IllegalArgumentException("Missing scheme");
    if (uri.getScheme().equalsIgnoreCase("file")) return new File(uri).toPath();
    throw new FileSystemNotFoundException("Provider \"" + uri.getScheme() + "\" not installed");
  }

  boolean isAbsolute();

  Path getRoot();

  Path getFileName();

  Path getParent();

  int getNameCount();

  Path subpath(int begin, int end);

  boolean startsWith(Path other);

  boolean endsWith(Path other);

  Path normalize();

  Path resolve(Path other);

  Path relativize(Path other);

  Path toAbsolutePath();

  Path toRealPath(LinkOption... options) throws IOException;

  URI toUri();

  default Path getName(int index) {
    return subpath(index, index + 1);
  }

  default boolean startsWith(String other) {
    return startsWith(of(other));
  }

  default boolean endsWith(String other) {
    return endsWith(of(other));
  }

  default Path resolve(String other) {
    return resolve(of(other));
  }

  default Path resolveSibling(Path other) {
    return getParent() == null ? other : getParent().resolve(other);
  }

  default Path resolveSibling(String other) {
    return resolveSibling(of(other));
  }

  default File toFile() {
    return new File(toString());
  }

  default Iterator<Path> iterator() {
    List<Path> names = new ArrayList<>();
    for (int i = 0; i < getNameCount(); i++) names.add(getName(i));
    return names.iterator();
  }
}
