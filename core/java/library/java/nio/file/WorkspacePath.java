package java.nio.file;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import shufflelab.io.PathText;
import shufflelab.io.Workspace;

final class WorkspacePath implements Path {
  private final String text;

  WorkspacePath(String text) {
    this.text = PathText.tidy(Workspace.withSlashes(text));
  }

  public boolean isAbsolute() {
    return text.startsWith("/") || Workspace.hasDrive(text);
  }

  public Path getRoot() {
    return text.startsWith("/") ? new WorkspacePath("/") : null;
  }

  public Path getFileName() {
    return text.equals("/") ? null : new WorkspacePath(PathText.name(text));
  }

  public Path getParent() {
    String parent = PathText.parent(text);
    return parent == null ? null : new WorkspacePath(parent);
  }

  public int getNameCount() {
    return names().size();
  }

  public Path subpath(int begin, int end) {
    if (begin < 0 || begin >= end || end > getNameCount()) throw new IllegalArgumentException();
    return new WorkspacePath(String.join("/", names().subList(begin, end)));
  }

  public boolean startsWith(Path other) {
    String start = other.toString();
    return text.equals(start) || !start.isEmpty() && text.startsWith(start.equals("/") ? start : start + "/");
  }

  public boolean endsWith(Path other) {
    return equals(other) || !other.toString().isEmpty() && text.endsWith("/" + other);
  }

  public Path normalize() {
    return new WorkspacePath(text.startsWith("/") ? Workspace.absolute(text) : PathText.normalize(text));
  }

  public Path resolve(Path other) {
    return other.isAbsolute() ? other : Path.of(text, other.toString());
  }

  public Path relativize(Path other) {
    if (isAbsolute() != other.isAbsolute()) throw new IllegalArgumentException("'other' is different type of Path");
    if (text.isEmpty()) return other;
    List<String> from = PathText.parts(normalize().toString());
    List<String> to = PathText.parts(other.normalize().toString());
    while (!from.isEmpty() && !to.isEmpty() && from.get(0).equals(to.get(0))) {
      from.remove(0);
      to.remove(0);
    }
    if (from.contains(".."))
      throw new IllegalArgumentException("Unable to compute relative  path from " + this + " to " + other);
    return new WorkspacePath("../".repeat(from.size()) + String.join("/", to));
  }

  public Path toAbsolutePath() {
    return toFile().getAbsoluteFile().toPath();
  }

  public Path toRealPath(LinkOption... options) throws IOException {
    Files.size(this);
    return new WorkspacePath(Workspace.absolute(text));
  }

  public URI toUri() {
    return URI.create("file://" + URI.create(toFile().toURI().toASCIIString()).getRawPath());
  }

  public int compareTo(Path other) {
    return text.compareTo(other.toString());
  }

  public boolean equals(Object other) {
    return other instanceof WorkspacePath that && text.equals(that.text);
  }

  public int hashCode() {
    return new String(text.getBytes(), StandardCharsets.ISO_8859_1).hashCode();
  }

  public String toString() {
    return text;
  }

  private List<String> names() {
    return text.isEmpty() ? List.of("") : PathText.parts(text);
  }
}
