package java.nio.file;

public class AccessDeniedException extends FileSystemException {
  public AccessDeniedException(String file) {
    super(file);
  }

  public AccessDeniedException(String file, String otherFile, String reason) {
    super(file, otherFile, reason);
  }
}
