package javax.xml.transform;

/** A Transformer that cannot be made as asked. */
public class TransformerConfigurationException extends TransformerException {
  public TransformerConfigurationException(String message) { super(message); }
}
