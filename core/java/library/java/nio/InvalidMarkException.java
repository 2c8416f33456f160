package java.nio;

/** A buffer without a mark was reset. */
public class InvalidMarkException extends IllegalStateException {
  public InvalidMarkException() {}
}
