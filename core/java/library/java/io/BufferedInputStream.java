package java.io;

import java.util.Arrays;
import java.util.Objects;

/** Reads another stream in blocks, and can go back to a mark. */
public class BufferedInputStream extends FilterInputStream {
  protected volatile byte[] buf;
  protected int count;
  protected int pos;
  protected int markpos = -1;
  protected int marklimit;

  public BufferedInputStream(InputStream in) {
    this(in, 8192);
  }

  public BufferedInputStream(InputStream in, int size) {
    super(in);
    if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    buf = new byte[size];
  }

  public int read() throws IOException {
    return pos < count || fill() ? buf[pos++] & 0xff : -1;
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    checkOpen();
    Objects.checkFromIndexSize(offset, length, bytes.length);
    int total = 0;
    while (total < length && (pos < count || total == 0 || in.available() > 0)) {
      if (pos >= count && !fill()) return total == 0 ? -1 : total;
      int taken = Math.min(count - pos, length - total);
      System.arraycopy(buf, pos, bytes, offset + total, taken);
      pos += taken;
      total += taken;
    }
    return total;
  }

  public long skip(long wanted) throws IOException {
    checkOpen();
    if (wanted <= 0) return 0;
    if (pos >= count) {
      if (markpos < 0) return in.skip(wanted);
      fill();
    }
    int skipped = (int) Math.min(count - pos, wanted);
    pos += skipped;
    return skipped;
  }

  public int available() throws IOException {
    checkOpen();
    return (int) Math.min(Integer.MAX_VALUE, (long) count - pos + in.available());
  }

  public void mark(int readLimit) {
    marklimit = readLimit;
    markpos = pos;
  }

  public void reset() throws IOException {
    checkOpen();
    if (markpos < 0) throw new IOException("Resetting to invalid mark");
    pos = markpos;
  }

  public boolean markSupported() {
    return true;
  }

  public void close() throws IOException {
    InputStream source = in;
    in = null;
    pos = count;
    if (source != null) source.close();
  }

  private boolean fill() throws IOException {
    checkOpen();
    if (markpos == 0 && count == buf.length && count >= marklimit) markpos = -1;
    int kept = markpos < 0 ? 0 : count - markpos;
    System.arraycopy(buf, count - kept, buf, 0, kept);
    if (markpos > 0) markpos = 0;
    if (kept == buf.length) buf = Arrays.copyOf(buf, 2 * kept);
    pos = kept;
    count = kept;
    count += Math.max(in.read(buf, kept, buf.length - kept), 0);
    return pos < count;
  }

  private void checkOpen() throws IOException {
    if (in == null) throw new IOException("Stream closed");
  }
}
