package org.xml.sax;

import java.io.InputStream;
import java.io.Reader;

/** Where a document is read from. */
public class InputSource {
  private String systemId;
  private InputStream bytes;
  private Reader characters;
  private String encoding;

  public InputSource() {}
  public InputSource(String systemId) { this.systemId = systemId; }
  public InputSource(InputStream bytes) { this.bytes = bytes; }
  public InputSource(Reader characters) { this.characters = characters; }

  public String getSystemId() { return systemId; }
  public void setSystemId(String systemId) { this.systemId = systemId; }
  public InputStream getByteStream() { return bytes; }
  public void setByteStream(InputStream bytes) { this.bytes = bytes; }
  public Reader getCharacterStream() { return characters; }
  public void setCharacterStream(Reader characters) { this.characters = characters; }
  public String getEncoding() { return encoding; }
  public void setEncoding(String encoding) { this.encoding = encoding; }
}
