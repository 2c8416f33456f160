package javax.xml.stream;

/** The kinds of event in a document. */
public interface XMLStreamConstants {
  int START_ELEMENT = 1, END_ELEMENT = 2, PROCESSING_INSTRUCTION = 3, CHARACTERS = 4, COMMENT = 5, SPACE = 6,
      START_DOCUMENT = 7, END_DOCUMENT = 8, ENTITY_REFERENCE = 9, ATTRIBUTE = 10, DTD = 11, CDATA = 12;
}
