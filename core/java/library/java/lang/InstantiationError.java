package java.lang;

/** Compiled code made an instance of an abstract class. */
public class InstantiationError extends IncompatibleClassChangeError {
  public InstantiationError() {}

  public InstantiationError(String message) {
    super(message);
  }
}
