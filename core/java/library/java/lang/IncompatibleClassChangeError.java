package java.lang;

/** A class differs from the one that its user was compiled against. */
public class IncompatibleClassChangeError extends LinkageError {
  public IncompatibleClassChangeError() {}

  public IncompatibleClassChangeError(String message) {
    super(message);
  }
}
