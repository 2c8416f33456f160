package java.lang;

/** Reflection found no such method or constructor. */
public class NoSuchMethodException extends ReflectiveOperationException {
  public NoSuchMethodException() {}

  public NoSuchMethodException(String message) {
    super(message);
  }
}
