package java.nio;

/** A buffer was read past its limit. */
public class BufferUnderflowException extends RuntimeException {
  public BufferUnderflowException() {}
}
