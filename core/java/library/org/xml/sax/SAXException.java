package org.xml.sax;

/** A problem while reading XML. */
public class SAXException extends Exception {
  public SAXException() {}
  public SAXException(String message) { super(message); }
  public SAXException(Exception cause) { super(cause); }
  public SAXException(String message, Exception cause) { super(message, cause); }

  public Exception getException() { return getCause() instanceof Exception cause ? cause : null; }
  public String toString() { return super.toString() + (getException() == null ? "" : "\n" + getException()); }
}
