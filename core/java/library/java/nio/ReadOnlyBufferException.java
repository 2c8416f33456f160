package java.nio;

/** A read-only buffer was written. */
public class ReadOnlyBufferException extends UnsupportedOperationException {
  public ReadOnlyBufferException() {}
}
