package javax.xml.transform.stream;

import java.io.File;
import java.io.OutputStream;
import java.io.Writer;
import javax.xml.transform.Result;

/** A writer, stream or file for a Transformer to write to. */
public class StreamResult implements Result {
  private Writer writer;
  private OutputStream stream;
  private String systemId;

  public StreamResult() {}
  public StreamResult(Writer writer) { this.writer = writer; }
  public StreamResult(OutputStream stream) { this.stream = stream; }
  public StreamResult(String systemId) { this.systemId = systemId; }
  public StreamResult(File file) { this(file.getPath()); }

  public Writer getWriter() { return writer; }
  public void setWriter(Writer writer) { this.writer = writer; }
  public OutputStream getOutputStream() { return stream; }
  public void setOutputStream(OutputStream stream) { this.stream = stream; }
  public String getSystemId() { return systemId; }
}
