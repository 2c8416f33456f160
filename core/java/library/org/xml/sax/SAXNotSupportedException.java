package org.xml.sax;

/** A feature or property that the parser cannot offer. */
public class SAXNotSupportedException extends SAXException {
  public SAXNotSupportedException() {}
  public SAXNotSupportedException(String message) { super(message); }
}
