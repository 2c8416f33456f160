package org.xml.sax;

import java.io.IOException;

/** Reads documents into handlers. */
public interface XMLReader {
  void setFeature(String name, boolean value) throws SAXNotRecognizedException, SAXNotSupportedException;
  ContentHandler getContentHandler();
  void setContentHandler(ContentHandler handler);
  ErrorHandler getErrorHandler();
  void setErrorHandler(ErrorHandler handler);
  void parse(InputSource source) throws IOException, SAXException;
  void parse(String systemId) throws IOException, SAXException;
}
