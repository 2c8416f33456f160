package org.xml.sax;

/** Hears of a document's faults. */
public interface ErrorHandler {
  void warning(SAXParseException problem) throws SAXException;
  void error(SAXParseException problem) throws SAXException;
  void fatalError(SAXParseException problem) throws SAXException;
}
