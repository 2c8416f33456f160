package java.util;

/** Thrown when an empty Stack is asked for its top. */
public class EmptyStackException extends RuntimeException {
  public EmptyStackException() {}
}
