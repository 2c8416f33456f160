package java.lang;

/** Compiled code used a member that it may not see. */
public class IllegalAccessError extends IncompatibleClassChangeError {
  public IllegalAccessError() {}

  public IllegalAccessError(String message) {
    super(message);
  }
}
