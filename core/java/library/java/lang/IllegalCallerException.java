package java.lang;

/** A method was called from the wrong place. */
public class IllegalCallerException extends RuntimeException {
  public IllegalCallerException() {}

  public IllegalCallerException(String message) {
    super(message);
  }

  public IllegalCallerException(String message, Throwable cause) {
    super(message, cause);
  }

  public IllegalCallerException(Throwable cause) {
    super(cause);
  }
}
