package java.lang;

/** A class is missing, or its static initializer has failed. */
public class NoClassDefFoundError extends LinkageError {
  public NoClassDefFoundError() {}

  public NoClassDefFoundError(String message) {
    super(message);
  }
}
