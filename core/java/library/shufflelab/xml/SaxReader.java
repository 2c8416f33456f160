package shufflelab.xml;

import java.io.IOException;
import org.xml.sax.ContentHandler;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Reads documents that have no DTD, so that no entity leads anywhere. */
public final class SaxReader implements XMLReader {
  private static final String NAMESPACES = "http://xml.org/sax/features/namespaces";

  private boolean knowsNamespaces;
  private ContentHandler contentHandler;
  private ErrorHandler errorHandler;

  public SaxReader(boolean knowsNamespaces) { this.knowsNamespaces = knowsNamespaces; }

  /** Lets through the features that only concern DTDs. */
  public static void checkFeature(String name, boolean value) {
    if (name.matches(
            ".*/(secure-processing|disallow-doctype-decl|external-\\w+-entities|load-\\w+-dtd|load-dtd-grammar)"))
      return;
    if (value || !name.endsWith("/validation")) {
      throw new UnsupportedOperationException("ShuffleLab's XML has no feature " + name);
    }
  }

  public void setFeature(String name, boolean value) {
    if (name.equals(NAMESPACES)) knowsNamespaces = value;
    else checkFeature(name, value);
  }

  public ContentHandler getContentHandler() { return contentHandler; }
  public void setContentHandler(ContentHandler handler) { contentHandler = handler; }
  public ErrorHandler getErrorHandler() { return errorHandler; }
  public void setErrorHandler(ErrorHandler handler) { errorHandler = handler; }
  public void parse(String systemId) throws IOException, SAXException { parse(new InputSource(systemId)); }

  public void parse(InputSource source) throws IOException, SAXException {
    if (source == null) throw new IllegalArgumentException("InputSource cannot be null");
    ContentHandler handler = contentHandler == null ? new DefaultHandler() : contentHandler;
    new XmlParser(new XmlCursor(source, errorHandler), handler, knowsNamespaces).parseDocument();
  }
}
