package java.nio;

/** A buffer was written past its limit. */
public class BufferOverflowException extends RuntimeException {
  public BufferOverflowException() {}
}
