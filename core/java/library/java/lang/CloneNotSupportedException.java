package java.lang;

/** An object that is not Cloneable was cloned. */
public class CloneNotSupportedException extends Exception {
  public CloneNotSupportedException() {}

  public CloneNotSupportedException(String message) {
    super(message);
  }
}
