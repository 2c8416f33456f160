package org.xml.sax;

/** A feature or property that the parser has never heard of. */
public class SAXNotRecognizedException extends SAXException {
  public SAXNotRecognizedException() {}
  public SAXNotRecognizedException(String message) { super(message); }
}
