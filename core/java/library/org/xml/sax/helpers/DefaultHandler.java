package org.xml.sax.helpers;

import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.ErrorHandler;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** A handler that ignores everything but fatal errors. */
public class DefaultHandler implements ContentHandler, ErrorHandler {
  public DefaultHandler() {}

  public void startDocument() throws SAXException {}
  public void endDocument() throws SAXException {}
  public void startPrefixMapping(String prefix, String uri) throws SAXException {}
  public void endPrefixMapping(String prefix) throws SAXException {}
  public void startElement(String uri, String localName, String qName, Attributes attributes) throws SAXException {}
  public void endElement(String uri, String localName, String qName) throws SAXException {}
  public void characters(char[] text, int start, int length) throws SAXException {}
  public void ignorableWhitespace(char[] text, int start, int length) throws SAXException {}
  public void processingInstruction(String target, String data) throws SAXException {}
  public void skippedEntity(String name) throws SAXException {}
  public void warning(SAXParseException problem) throws SAXException {}
  public void error(SAXParseException problem) throws SAXException {}
  public void fatalError(SAXParseException problem) throws SAXException { throw problem; }
}
