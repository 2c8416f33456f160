package javax.xml.parsers;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Reads documents into a handler. */
public class SAXParser {
  private final XMLReader reader;

  SAXParser(XMLReader reader) { this.reader = reader; }

  public XMLReader getXMLReader() throws SAXException { return reader; }
  public void parse(InputStream in, DefaultHandler handler) throws SAXException, IOException {
    parse(new InputSource(in), handler);
  }
  public void parse(String systemId, DefaultHandler handler) throws SAXException, IOException {
    parse(new InputSource(systemId), handler);
  }
  public void parse(File file, DefaultHandler handler) throws SAXException, IOException {
    parse(file.getPath(), handler);
  }
  public void reset() { use(null); }

  public void parse(InputSource source, DefaultHandler handler) throws SAXException, IOException {
    if (handler != null) use(handler);
    reader.parse(source);
  }

  private void use(DefaultHandler handler) {
    reader.setContentHandler(handler);
    reader.setErrorHandler(handler);
  }
}
