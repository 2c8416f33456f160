package java.lang;

/** A waiting thread was interrupted. */
public class InterruptedException extends Exception {
  public InterruptedException() {}

  public InterruptedException(String message) {
    super(message);
  }
}
