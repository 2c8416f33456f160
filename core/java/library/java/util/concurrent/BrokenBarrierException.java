package java.util.concurrent;

/** A barrier broke while a thread was waiting at it. */
public class BrokenBarrierException extends Exception {
  public BrokenBarrierException() {}

  public BrokenBarrierException(String message) {
    super(message);
  }
}
