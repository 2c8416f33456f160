package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import shufflelab.io.Streams;

public class DeflaterOutputStream extends FilterOutputStream {
  protected Deflater def;
  protected byte[] buf;
  private final boolean syncFlush;
  private boolean closed;

  public DeflaterOutputStream(OutputStream out) {
    this(out, false);
  }

  public DeflaterOutputStream(OutputStream out, boolean syncFlush) {
    this(out, new Deflater(), syncFlush);
  }

  public DeflaterOutputStream(OutputStream out, Deflater def) {
    this(out, def, false);
  }

  public DeflaterOutputStream(OutputStream out, Deflater def, boolean syncFlush) {
    this(out, def, 512, syncFlush);
  }

  public DeflaterOutputStream(OutputStream out, Deflater def, int size) {
    this(out, def, size, false);
  }

  public DeflaterOutputStream(OutputStream out, Deflater def, int size, boolean syncFlush) {
    super(Objects.requireNonNull(out));
    if (size <= 0) throw new IllegalArgumentException("buffer size <= 0");
    this.def = def;
    this.syncFlush = syncFlush;
    buf = new byte[size];
  }

  public void write(int value) throws IOException {
    Streams.writeByte(this, value);
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (def.finished()) throw new IOException("write beyond end of stream");
    def.setInput(bytes, offset, length);
    while (!def.needsInput()) deflate();
  }

  public void finish() throws IOException {
    def.finish();
    while (!def.finished()) deflate();
  }

  public void flush() throws IOException {
    for (int count = buf.length; syncFlush && !def.finished() && count == buf.length; ) {
      count = def.deflate(buf, 0, buf.length, Deflater.SYNC_FLUSH);
      out.write(buf, 0, count);
    }
    out.flush();
  }

  public void close() throws IOException {
    if (closed) return;
    finish();
    closed = true;
    out.close();
  }

  protected void deflate() throws IOException {
    int count = def.deflate(buf, 0, buf.length);
    if (count > 0) out.write(buf, 0, count);
  }
}
