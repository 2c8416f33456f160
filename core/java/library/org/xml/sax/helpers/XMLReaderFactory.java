package org.xml.sax.helpers;

import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import shufflelab.xml.SaxReader;

/** Makes readers that know about namespaces. */
@Deprecated
public final class XMLReaderFactory {
  private XMLReaderFactory() {}

  public static XMLReader createXMLReader() throws SAXException { return new SaxReader(true); }
}
