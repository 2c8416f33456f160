package javax.xml.stream;

/** A problem while stepping through XML. */
public class XMLStreamException extends Exception {
  public XMLStreamException() {}
  public XMLStreamException(String message) { super(message); }
  public XMLStreamException(Throwable cause) { super(cause); }
  public XMLStreamException(String message, Throwable cause) { super(message, cause); }
}
