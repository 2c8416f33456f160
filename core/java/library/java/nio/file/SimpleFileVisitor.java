package java.nio.file;

import java.io.IOException;
import java.nio.file.attribute.BasicFileAttributes;

public class SimpleFileVisitor<T> implements FileVisitor<T> {
  protected SimpleFileVisitor() {}

  public FileVisitResult preVisitDirectory(T folder, BasicFileAttributes attributes) throws IOException {
    return FileVisitResult.CONTINUE;
  }

  public FileVisitResult visitFile(T file, BasicFileAttributes attributes) throws IOException {
    return FileVisitResult.CONTINUE;
  }

  public FileVisitResult visitFileFailed(T file, IOException cause) throws IOException {
    throw cause;
  }

  public FileVisitResult postVisitDirectory(T folder, IOException cause) throws IOException {
    if (cause != null) throw cause;
    return FileVisitResult.CONTINUE;
  }
}
