package javax.xml.parsers;

import shufflelab.xml.SaxReader;

/** Makes document builders. */
public class DocumentBuilderFactory extends ParserFactory {
  private boolean ignoresComments;
  private boolean coalesces;

  private DocumentBuilderFactory() {}

  public static DocumentBuilderFactory newInstance() { return new DocumentBuilderFactory(); }

  public DocumentBuilder newDocumentBuilder() throws ParserConfigurationException {
    return new DocumentBuilder(isNamespaceAware(), ignoresComments, coalesces);
  }
  public void setFeature(String name, boolean value) throws ParserConfigurationException {
    SaxReader.checkFeature(name, value);
  }
  public boolean isIgnoringComments() { return ignoresComments; }
  public void setIgnoringComments(boolean value) { ignoresComments = value; }
  public boolean isCoalescing() { return coalesces; }
  public void setCoalescing(boolean value) { coalesces = value; }

  // These two only matter to a document with a DTD.
  public void setIgnoringElementContentWhitespace(boolean value) {}
  public void setExpandEntityReferences(boolean value) {}
}
