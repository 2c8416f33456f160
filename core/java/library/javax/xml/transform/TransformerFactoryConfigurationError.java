package javax.xml.transform;

/** A TransformerFactory that cannot be made. */
public class TransformerFactoryConfigurationError extends Error {
  public TransformerFactoryConfigurationError(String message) { super(message); }
}
