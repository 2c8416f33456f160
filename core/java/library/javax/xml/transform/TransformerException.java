package javax.xml.transform;

/** A transformation that failed. */
public class TransformerException extends Exception {
  public TransformerException(String message) { super(message); }
  public TransformerException(Throwable cause) { super(cause); }
  public TransformerException(String message, Throwable cause) { super(message, cause); }
}
