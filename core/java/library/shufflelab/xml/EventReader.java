package shufflelab.xml;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NoSuchElementException;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses a whole document at once and then hands out its events. A fault is thrown when the reader reaches it. */
public final class EventReader implements XMLStreamReader {
  /** `text` is an element's local name, or the characters of anything else. */
  private record Event(int type, String text, String uri, TagAttributes attributes) {}

  private final Deque<Event> coming = new ArrayDeque<>();
  private Event current = new Event(START_DOCUMENT, null, null, null);
  private SAXException fault;

  public EventReader(InputSource source) throws XMLStreamException {
    Recorder recorder = new Recorder();
    try {
      new XmlParser(new XmlCursor(source, recorder), recorder, true).parseDocument();
    } catch (SAXException e) {
      recorder.flushText();
      fault = e;
    } catch (IOException e) {
      throw new XMLStreamException(e);
    }
  }

  public boolean hasNext() { return current.type() != END_DOCUMENT; }

  public int next() throws XMLStreamException {
    if (!hasNext()) throw new NoSuchElementException();
    if (coming.isEmpty()) throw new XMLStreamException(fault.getMessage(), fault);
    current = coming.remove();
    return current.type();
  }

  public int nextTag() throws XMLStreamException {
    do {
      next();
    } while (isWhiteSpace() || getEventType() == COMMENT || getEventType() == PROCESSING_INSTRUCTION);
    if (!hasName()) throw new XMLStreamException("Expected a start or end tag");
    return getEventType();
  }

  public String getElementText() throws XMLStreamException {
    if (!isStartElement()) throw new XMLStreamException("Current state not START_ELEMENT");
    StringBuilder text = new StringBuilder();
    while (next() != END_ELEMENT) {
      if (isStartElement()) throw new XMLStreamException("Expected a text token, got START_ELEMENT.");
      if (isData()) text.append(current.text());
    }
    return text.toString();
  }

  private boolean isData() { return isCharacters() || getEventType() == CDATA; }

  public void close() {}
  public int getEventType() { return current.type(); }
  public boolean isStartElement() { return getEventType() == START_ELEMENT; }
  public boolean isEndElement() { return getEventType() == END_ELEMENT; }
  public boolean isCharacters() { return getEventType() == CHARACTERS; }
  public boolean isWhiteSpace() { return isData() && current.text().trim().isEmpty(); }
  public boolean hasName() { return isStartElement() || isEndElement(); }
  public boolean hasText() { return isData() || getEventType() == COMMENT; }
  public String getLocalName() { return checked(hasName(), "name").text(); }
  public String getNamespaceURI() { return checked(hasName(), "name").uri(); }
  public String getText() { return checked(hasText(), "text").text(); }
  public int getAttributeCount() { return attributes().getLength(); }
  public String getAttributeLocalName(int index) { return attributes().getLocalName(index); }
  public String getAttributeValue(int index) { return attributes().getValue(index); }

  public String getAttributeValue(String uri, String localName) {
    return attributes().getValue(uri, localName);
  }

  private TagAttributes attributes() { return checked(isStartElement(), "attributes").attributes(); }

  private Event checked(boolean isAvailable, String part) {
    if (!isAvailable) throw new IllegalStateException("The current event has no " + part);
    return current;
  }

  private final class Recorder extends DefaultHandler implements Markup {
    private final StringBuilder text = new StringBuilder();

    public void declaration(String encoding, boolean isStandalone) {}
    public void characters(char[] characters, int start, int length) { text.append(characters, start, length); }
    public void comment(String data) { add(COMMENT, data, null, null); }
    public void section(String data) { add(CDATA, data, null, null); }
    public void processingInstruction(String target, String data) { add(PROCESSING_INSTRUCTION, data, null, null); }
    public void endElement(String uri, String localName, String name) { add(END_ELEMENT, localName, uri, null); }
    public void endDocument() { add(END_DOCUMENT, null, null, null); }

    public void startElement(String uri, String localName, String name, Attributes attributes) {
      add(START_ELEMENT, localName, uri, ((TagAttributes) attributes).withoutDeclarations());
    }

    private void add(int type, String data, String uri, TagAttributes attributes) {
      flushText();
      coming.add(new Event(type, data, uri, attributes));
    }

    void flushText() {
      if (!text.isEmpty()) coming.add(new Event(CHARACTERS, text.toString(), null, null));
      text.setLength(0);
    }
  }
}
