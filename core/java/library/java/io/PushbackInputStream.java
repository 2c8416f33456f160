package java.io;

import java.util.Objects;

/** A stream to which bytes can be given back. */
public class PushbackInputStream extends FilterInputStream {
  protected byte[] buf;
  protected int pos;

  public PushbackInputStream(InputStream in) {
    this(in, 1);
  }

  public PushbackInputStream(InputStream in, int size) {
    super(in);
    if (size <= 0) throw new IllegalArgumentException("size <= 0");
    buf = new byte[size];
    pos = size;
  }

  public int read() throws IOException {
    return held() > 0 ? buf[pos++] & 0xff : in.read();
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    int taken = Math.min(held(), length);
    System.arraycopy(buf, pos, bytes, offset, taken);
    pos += taken;
    if (taken == length) return taken;
    int more = in.read(bytes, offset + taken, length - taken);
    if (more >= 0) return taken + more;
    return taken == 0 ? -1 : taken;
  }

  public void unread(int value) throws IOException {
    unread(new byte[] {(byte) value});
  }

  public void unread(byte[] bytes) throws IOException {
    unread(bytes, 0, bytes.length);
  }

  public void unread(byte[] bytes, int offset, int length) throws IOException {
    if (held() + length > buf.length) throw new IOException("Push back buffer is full");
    pos -= length;
    System.arraycopy(bytes, offset, buf, pos, length);
  }

  public int available() throws IOException {
    return (int) Math.min(Integer.MAX_VALUE, (long) held() + in.available());
  }

  public long skip(long count) throws IOException {
    int taken = (int) Math.min(held(), Math.max(count, 0));
    pos += taken;
    return taken < count ? taken + in.skip(count - taken) : taken;
  }

  public boolean markSupported() {
    return false;
  }

  public void mark(int readLimit) {}

  public void reset() throws IOException {
    throw new IOException("mark/reset not supported");
  }

  public void close() throws IOException {
    if (in != null) in.close();
    in = null;
  }

  private int held() throws IOException {
    if (in == null) throw new IOException("Stream closed");
    return buf.length - pos;
  }
}
