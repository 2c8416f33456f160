package java.lang;

/** A class file is inconsistent. */
public class VerifyError extends LinkageError {
  public VerifyError() {}

  public VerifyError(String message) {
    super(message);
  }
}
