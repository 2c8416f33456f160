package org.xml.sax;

/** Hears a document's content in order. */
public interface ContentHandler {
  void startDocument() throws SAXException;
  void endDocument() throws SAXException;
  void startPrefixMapping(String prefix, String uri) throws SAXException;
  void endPrefixMapping(String prefix) throws SAXException;
  void startElement(String uri, String localName, String qName, Attributes attributes) throws SAXException;
  void endElement(String uri, String localName, String qName) throws SAXException;
  void characters(char[] text, int start, int length) throws SAXException;
  void ignorableWhitespace(char[] text, int start, int length) throws SAXException;
  void processingInstruction(String target, String data) throws SAXException;
  void skippedEntity(String name) throws SAXException;
}
