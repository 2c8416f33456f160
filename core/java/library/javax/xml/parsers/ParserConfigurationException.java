package javax.xml.parsers;

/** A parser that cannot be made as asked. */
public class ParserConfigurationException extends Exception {
  public ParserConfigurationException() {}
  public ParserConfigurationException(String message) { super(message); }
}
