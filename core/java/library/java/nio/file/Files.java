package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import shufflelab.io.FileTrees;
import shufflelab.io.Glob;
import shufflelab.io.Lines;
import shufflelab.io.TemporaryNames;
import shufflelab.io.Workspace;
import shufflelab.io.WorkspaceInput;
import shufflelab.io.WorkspaceOutput;

/** Reads, writes and arranges the files of the workspace. */
public final class Files {
  private Files() {}

  public static boolean exists(Path path, LinkOption... options) {
    return file(path).exists();
  }

  public static boolean notExists(Path path, LinkOption... options) {
    return !exists(path);
  }

  public static boolean isDirectory(Path path, LinkOption... options) {
    return file(path).isDirectory();
  }

  public static boolean isRegularFile(Path path, LinkOption... options) {
    return file(path).isFile();
  }

  public static boolean isSymbolicLink(Path path) {
    return false;
  }

  public static boolean isReadable(Path path) {
    return exists(path);
  }

  public static boolean isWritable(Path path) {
    return exists(path);
  }

  public static boolean isHidden(Path path) throws IOException {
    return file(path).isHidden();
  }

  public static boolean isSameFile(Path a, Path b) throws IOException {
    return a.equals(b) || a.toRealPath().equals(b.toRealPath());
  }

  public static long size(Path path) throws IOException {
    return attributes(path).size();
  }

  public static <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
      throws IOException {
    return type.cast(attributes(path));
  }

  public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
    if (attributes(path).isDirectory()) throw new IOException("Is a directory");
    return new WorkspaceInput(path.toString());
  }

  public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
    List<OpenOption> chosen = Arrays.asList(options);
    if (chosen.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
      throw new UnsupportedOperationException("ShuffleLab does not have the option DELETE_ON_CLOSE");
    }
    if (chosen.isEmpty()) chosen = List.of(StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING);
    if (isDirectory(path)) throw new FileSystemException(path.toString(), null, "Is a directory");
    if (chosen.contains(StandardOpenOption.CREATE_NEW) || chosen.contains(StandardOpenOption.CREATE) && !exists(path)) {
      createFile(path);
    }
    if (size(path) == 0 || chosen.contains(StandardOpenOption.APPEND))
      return new WorkspaceOutput(path.toString(), true);
    if (chosen.contains(StandardOpenOption.TRUNCATE_EXISTING)) return new WorkspaceOutput(path.toString(), false);
    RandomAccessFile file = new RandomAccessFile(path.toString(), "rw");
    return new OutputStream() {
      public void write(int value) throws IOException {
        file.write(value);
      }

      public void write(byte[] bytes, int offset, int length) throws IOException {
        file.write(bytes, offset, length);
      }
    };
  }

  public static BufferedReader newBufferedReader(Path path) throws IOException {
    return newBufferedReader(path, StandardCharsets.UTF_8);
  }

  public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
    return new BufferedReader(new InputStreamReader(newInputStream(path), charset.newDecoder()));
  }

  public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
    return newBufferedWriter(path, StandardCharsets.UTF_8, options);
  }

  public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options) throws IOException {
    return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset.newEncoder()));
  }

  public static byte[] readAllBytes(Path path) throws IOException {
    return newInputStream(path).readAllBytes();
  }

  public static String readString(Path path) throws IOException {
    return readString(path, StandardCharsets.UTF_8);
  }

  public static String readString(Path path, Charset charset) throws IOException {
    return charset.newDecoder().decode(ByteBuffer.wrap(readAllBytes(path))).toString();
  }

  public static List<String> readAllLines(Path path) throws IOException {
    return Lines.all(newBufferedReader(path));
  }

  public static List<String> readAllLines(Path path, Charset charset) throws IOException {
    return Lines.all(newBufferedReader(path, charset));
  }

  public static Stream<String> lines(Path path) throws IOException {
    return newBufferedReader(path).lines();
  }

  public static Stream<String> lines(Path path, Charset charset) throws IOException {
    return newBufferedReader(path, charset).lines();
  }

  public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
    newOutputStream(path, options).write(bytes);
    return path;
  }

  public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
      throws IOException {
    return write(path, lines, StandardCharsets.UTF_8, options);
  }

  public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
      throws IOException {
    StringBuilder text = new StringBuilder();
    for (CharSequence line : lines) text.append(line).append('\n');
    return writeString(path, text, charset, options);
  }

  public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
    return writeString(path, text, StandardCharsets.UTF_8, options);
  }

  public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
      throws IOException {
    try (Writer writer = newBufferedWriter(path, charset, options)) {
      writer.append(text);
    }
    return path;
  }

  public static Path createFile(Path path) throws IOException {
    checkVacant(path);
    Workspace.create(path.toString());
    return path;
  }

  public static Path createDirectory(Path path) throws IOException {
    checkVacant(path);
    return createDirectories(path);
  }

  public static Path createDirectories(Path path) throws IOException {
    if (Workspace.makeDirectories(path.toString())) return path;
    if (exists(path)) throw new FileAlreadyExistsException(path.toString());
    throw new FileSystemException(path.toString(), null, "Not a directory");
  }

  public static Path createTempFile(String prefix, String suffix) throws IOException {
    return createTempFile(null, prefix, suffix);
  }

  public static Path createTempFile(Path folder, String prefix, String suffix) throws IOException {
    return createFile(unused(folder, prefix, suffix == null ? ".tmp" : suffix));
  }

  public static Path createTempDirectory(String prefix) throws IOException {
    return createTempDirectory(null, prefix);
  }

  public static Path createTempDirectory(Path folder, String prefix) throws IOException {
    return createDirectory(unused(folder, prefix, ""));
  }

  public static void delete(Path path) throws IOException {
    if (!deleteIfExists(path)) throw new NoSuchFileException(path.toString());
  }

  public static boolean deleteIfExists(Path path) throws IOException {
    if (!exists(path)) return false;
    if (Workspace.isFullDirectory(path.toString())) throw new DirectoryNotEmptyException(path.toString());
    Workspace.remove(path.toString());
    return true;
  }

  public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
    if (!needsTransfer(source, target, options)) return target;
    if (isDirectory(source)) return createDirectory(target);
    copy(newInputStream(source), target);
    return target;
  }

  public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
    makeRoom(target, options);
    return in.transferTo(newOutputStream(target));
  }

  public static long copy(Path source, OutputStream out) throws IOException {
    return newInputStream(source).transferTo(out);
  }

  public static Path move(Path source, Path target, CopyOption... options) throws IOException {
    if (needsTransfer(source, target, options) && !Workspace.rename(source.toString(), target.toString())) {
      throw new FileSystemException(source.toString(), target.toString(), "Invalid argument");
    }
    return target;
  }

  public static Stream<Path> list(Path folder) throws IOException {
    return entries(folder).stream();
  }

  public static DirectoryStream<Path> newDirectoryStream(Path folder) throws IOException {
    return newDirectoryStream(folder, entry -> true);
  }

  public static DirectoryStream<Path> newDirectoryStream(Path folder, String glob) throws IOException {
    java.util.regex.Pattern pattern = Glob.compile(glob);
    return newDirectoryStream(folder, entry -> pattern.matcher(entry.getFileName().toString()).matches());
  }

  public static DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
      throws IOException {
    List<Path> chosen = new ArrayList<>();
    for (Path entry : entries(folder)) {
      if (filter.accept(entry)) chosen.add(entry);
    }
    return new DirectoryStream<Path>() {
      public Iterator<Path> iterator() {
        return chosen.iterator();
      }

      public void close() {}
    };
  }

  public static Stream<Path> walk(Path root, FileVisitOption... options) throws IOException {
    return walk(root, Integer.MAX_VALUE);
  }

  public static Stream<Path> walk(Path root, int depth, FileVisitOption... options) throws IOException {
    size(root);
    return FileTrees.walk(file(root), depth).stream().map(File::toPath);
  }

  public static Stream<Path> find(Path root, int depth, BiPredicate<Path, BasicFileAttributes> matcher,
      FileVisitOption... options) throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path path : walk(root, depth).toList()) {
      if (matcher.test(path, attributes(path))) found.add(path);
    }
    return found.stream();
  }

  public static Path walkFileTree(Path root, FileVisitor<? super Path> visitor) throws IOException {
    return walkFileTree(root, Set.of(), Integer.MAX_VALUE, visitor);
  }

  public static Path walkFileTree(Path root, Set<FileVisitOption> options, int depth, FileVisitor<? super Path> visitor)
      throws IOException {
    visit(root, depth, visitor);
    return root;
  }

  private static FileVisitResult visit(Path path, int depth, FileVisitor<? super Path> visitor) throws IOException {
    if (!exists(path)) return visitor.visitFileFailed(path, new NoSuchFileException(path.toString()));
    if (depth == 0 || !isDirectory(path)) return visitor.visitFile(path, attributes(path));
    FileVisitResult result = visitor.preVisitDirectory(path, attributes(path));
    if (result != FileVisitResult.CONTINUE) return result;
    for (Path entry : entries(path)) {
      result = visit(entry, depth - 1, visitor);
      if (result == FileVisitResult.TERMINATE) return result;
      if (result == FileVisitResult.SKIP_SIBLINGS) break;
    }
    return visitor.postVisitDirectory(path, null);
  }

  private static File file(Path path) {
    return path.toString().isEmpty() ? new File(".") : path.toFile();
  }

  private static Path unused(Path folder, String prefix, String suffix) {
    return TemporaryNames.unused(folder == null ? null : file(folder), prefix == null ? "" : prefix, suffix).toPath();
  }

  private static List<Path> entries(Path folder) throws IOException {
    if (!attributes(folder).isDirectory()) throw new NotDirectoryException(folder.toString());
    List<Path> entries = new ArrayList<>();
    for (String name : Workspace.list(folder.toString())) entries.add(folder.resolve(name));
    return entries;
  }

  private static void checkVacant(Path path) throws IOException {
    if (exists(path)) throw new FileAlreadyExistsException(path.toString());
    if (!Workspace.hasParent(path.toString())) throw new NoSuchFileException(path.toString());
  }

  private static void makeRoom(Path target, CopyOption[] options) throws IOException {
    List<CopyOption> chosen = Arrays.asList(options);
    if (chosen.contains(StandardCopyOption.REPLACE_EXISTING) || chosen.contains(StandardCopyOption.ATOMIC_MOVE)) {
      deleteIfExists(target);
    }
    checkVacant(target);
  }

  private static boolean needsTransfer(Path source, Path target, CopyOption[] options) throws IOException {
    if (source.toRealPath().toString().equals(Workspace.absolute(target.toString()))) return false;
    makeRoom(target, options);
    return true;
  }

  private static BasicFileAttributes attributes(Path path) throws IOException {
    long size = Workspace.size(path.toString());
    if (size == Workspace.MISSING) throw new NoSuchFileException(path.toString());
    return new Attributes(Math.max(size, 0), size == Workspace.DIRECTORY);
  }

  private record Attributes(long size, boolean isDirectory) implements BasicFileAttributes {
    public boolean isRegularFile() {
      return !isDirectory;
    }

    public boolean isSymbolicLink() {
      return false;
    }

    public boolean isOther() {
      return false;
    }
  }
}
