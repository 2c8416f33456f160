package javax.xml.stream;

/** Steps through a document's events. */
public interface XMLStreamReader extends XMLStreamConstants {
  boolean hasNext() throws XMLStreamException;
  int next() throws XMLStreamException;
  int nextTag() throws XMLStreamException;
  String getElementText() throws XMLStreamException;
  void close() throws XMLStreamException;
  int getEventType();
  boolean isStartElement();
  boolean isEndElement();
  boolean isCharacters();
  boolean isWhiteSpace();
  boolean hasName();
  boolean hasText();
  String getLocalName();
  String getNamespaceURI();
  String getText();
  int getAttributeCount();
  String getAttributeLocalName(int index);
  String getAttributeValue(int index);
  String getAttributeValue(String uri, String localName);
}
