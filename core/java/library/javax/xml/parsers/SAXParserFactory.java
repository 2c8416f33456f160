package javax.xml.parsers;

import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import shufflelab.xml.SaxReader;

/** Makes SAX parsers. */
public class SAXParserFactory extends ParserFactory {
  private SAXParserFactory() {}

  public static SAXParserFactory newInstance() { return new SAXParserFactory(); }

  public SAXParser newSAXParser() throws ParserConfigurationException, SAXException {
    return new SAXParser(new SaxReader(isNamespaceAware()));
  }

  public void setFeature(String name, boolean value)
      throws ParserConfigurationException, SAXNotRecognizedException, SAXNotSupportedException {
    SaxReader.checkFeature(name, value);
  }
}
