package java.util.zip;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import shufflelab.io.Streams;

public class InflaterInputStream extends FilterInputStream {
  protected Inflater inf;
  protected byte[] buf;
  protected int len;
  private boolean ended;
  private boolean closed;

  /** The bytes that follow the compressed ones, or come before them. */
  final InputStream raw = new InputStream() {
    public int read() throws IOException {
      return inf.next < inf.end ? inf.input[inf.next++] & 0xff : in.read();
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
      return inf.next < inf.end ? super.read(bytes, offset, length) : in.read(bytes, offset, length);
    }
  };

  public InflaterInputStream(InputStream in) {
    this(in, new Inflater());
  }

  public InflaterInputStream(InputStream in, Inflater inf) {
    this(in, inf, 512);
  }

  public InflaterInputStream(InputStream in, Inflater inf, int size) {
    super(Objects.requireNonNull(in));
    if (size <= 0) throw new IllegalArgumentException("buffer size <= 0");
    this.inf = inf;
    buf = new byte[size];
  }

  public int read() throws IOException {
    return Streams.readByte(this);
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    checkOpen();
    if (length == 0) return 0;
    try {
      while (true) {
        int count = inf.inflate(bytes, offset, length);
        if (count > 0) return count;
        ended = inf.finished();
        if (ended) return -1;
        if (inf.needsInput()) fill();
      }
    } catch (DataFormatException e) {
      throw new ZipException(e.getMessage());
    }
  }

  public int available() throws IOException {
    checkOpen();
    return ended ? 0 : 1;
  }

  public long skip(long count) throws IOException {
    return Streams.skipByReading(this, count);
  }

  public boolean markSupported() {
    return false;
  }

  public void mark(int readLimit) {}

  public void reset() throws IOException {
    throw new IOException("mark/reset not supported");
  }

  public void close() throws IOException {
    if (closed) return;
    closed = true;
    inf.end();
    in.close();
  }

  protected void fill() throws IOException {
    len = in.read(buf, 0, buf.length);
    if (len < 0) throw new EOFException("Unexpected end of ZLIB input stream");
    inf.setInput(buf, 0, len);
  }

  /** Prepares for another compressed stream, which starts with the input that is left over. */
  final void restart() {
    int next = inf.next;
    int end = inf.end;
    inf.reset();
    inf.next = next;
    inf.end = end;
    ended = false;
  }

  final void checkOpen() throws IOException {
    if (closed) throw new IOException("Stream closed");
  }
}
