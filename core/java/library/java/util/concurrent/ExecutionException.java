package java.util.concurrent;

/** A task ended with the exception that is the cause of this one. */
public class ExecutionException extends Exception {
  protected ExecutionException() {}

  protected ExecutionException(String message) {
    super(message);
  }

  public ExecutionException(String message, Throwable cause) {
    super(message, cause);
  }

  public ExecutionException(Throwable cause) {
    super(cause);
  }
}
