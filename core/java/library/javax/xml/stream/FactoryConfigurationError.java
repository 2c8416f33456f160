package javax.xml.stream;

/** An XMLInputFactory that cannot be made. */
public class FactoryConfigurationError extends Error {
  public FactoryConfigurationError(String message) { super(message); }
}
