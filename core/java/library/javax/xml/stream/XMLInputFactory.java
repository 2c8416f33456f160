package javax.xml.stream;

import java.io.InputStream;
import java.io.Reader;
import org.xml.sax.InputSource;
import shufflelab.xml.EventReader;

/** Makes stream readers. Hadoop's class path supplies Woodstox's, so they behave as that does. */
public class XMLInputFactory {
  private XMLInputFactory() {}

  public static XMLInputFactory newInstance() { return new XMLInputFactory(); }
  public static XMLInputFactory newFactory() { return newInstance(); }

  public XMLStreamReader createXMLStreamReader(Reader in) throws XMLStreamException {
    return new EventReader(new InputSource(in));
  }
  public XMLStreamReader createXMLStreamReader(InputStream in) throws XMLStreamException {
    return new EventReader(new InputSource(in));
  }
}
