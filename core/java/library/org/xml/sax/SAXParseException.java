package org.xml.sax;

/** XML that is not well formed. */
public class SAXParseException extends SAXException {
  private final String publicId;
  private final String systemId;
  private final int line;
  private final int column;

  public SAXParseException(String message, String publicId, String systemId, int line, int column) {
    super(message);
    this.publicId = publicId;
    this.systemId = systemId;
    this.line = line;
    this.column = column;
  }

  public String getPublicId() { return publicId; }
  public String getSystemId() { return systemId; }
  public int getLineNumber() { return line; }
  public int getColumnNumber() { return column; }

  public String toString() {
    return getClass().getName() + (systemId == null ? "" : "; systemId: " + systemId) + "; lineNumber: " + line
        + "; columnNumber: " + column + "; " + getMessage();
  }
}
