package java.io;

/** Writes to another stream in blocks. */
public class BufferedOutputStream extends FilterOutputStream {
  protected byte[] buf;
  protected int count;

  public BufferedOutputStream(OutputStream out) {
    this(out, 8192);
  }

  public BufferedOutputStream(OutputStream out, int size) {
    super(out);
    if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    buf = new byte[size];
  }

  public void write(int value) throws IOException {
    if (count == buf.length) drain();
    buf[count++] = (byte) value;
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (length > buf.length - count) drain();
    if (length >= buf.length) {
      out.write(bytes, offset, length);
      return;
    }
    System.arraycopy(bytes, offset, buf, count, length);
    count += length;
  }

  public void flush() throws IOException {
    drain();
    out.flush();
  }

  private void drain() throws IOException {
    if (count > 0) out.write(buf, 0, count);
    count = 0;
  }
}
