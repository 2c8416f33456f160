package java.lang.reflect;

/** Wraps a checked exception that could not be declared. */
public class UndeclaredThrowableException extends RuntimeException {
  public UndeclaredThrowableException(Throwable undeclared) {
    super(null, undeclared);
  }

  public UndeclaredThrowableException(Throwable undeclared, String message) {
    super(message, undeclared);
  }

  public Throwable getUndeclaredThrowable() {
    return getCause();
  }
}
