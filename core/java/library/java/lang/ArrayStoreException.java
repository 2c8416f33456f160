package java.lang;

/** An array was given an element of the wrong class. */
public class ArrayStoreException extends RuntimeException {
  public ArrayStoreException() {}

  public ArrayStoreException(String message) {
    super(message);
  }
}
