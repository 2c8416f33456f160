package java.lang.reflect;

/** A method called by reflection threw the exception that is the cause of this one. */
public class InvocationTargetException extends ReflectiveOperationException {
  protected InvocationTargetException() {}

  public InvocationTargetException(Throwable target) {
    super(null, target);
  }

  public InvocationTargetException(Throwable target, String message) {
    super(message, target);
  }

  public Throwable getTargetException() {
    return getCause();
  }
}
