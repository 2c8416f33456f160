package java.io;

import java.util.Objects;
import shufflelab.io.Streams;

/** A source of bytes. */
public abstract class InputStream implements Closeable {
  public InputStream() {}

  public static InputStream nullInputStream() {
    return new ByteArrayInputStream(new byte[0]);
  }

  public abstract int read() throws IOException;

  public int read(byte[] bytes) throws IOException {
    return read(bytes, 0, bytes.length);
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    for (int count = 0; count < length; count++) {
      int next;
      try {
        next = read();
      } catch (IOException e) {
        if (count == 0) throw e;
        return count;
      }
      if (next == -1) return count == 0 ? -1 : count;
      bytes[offset + count] = (byte) next;
    }
    return length;
  }

  public byte[] readAllBytes() throws IOException {
    return readNBytes(Integer.MAX_VALUE);
  }

  public byte[] readNBytes(int length) throws IOException {
    if (length < 0) throw new IllegalArgumentException("len < 0");
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Streams.copy(this, all, length);
    return all.toByteArray();
  }

  public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    int total = 0;
    while (total < length) {
      int count = read(bytes, offset + total, length - total);
      if (count < 0) break;
      total += count;
    }
    return total;
  }

  public long skip(long count) throws IOException {
    return Streams.skipByReading(this, count);
  }

  public void skipNBytes(long count) throws IOException {
    while (count > 0) {
      long skipped = skip(count);
      if (skipped == 0 && read() == -1) throw new EOFException();
      count -= Math.max(skipped, 1);
    }
  }

  public int available() throws IOException {
    return 0;
  }

  public void close() throws IOException {}

  public void mark(int readLimit) {}

  public void reset() throws IOException {
    throw new IOException("mark/reset not supported");
  }

  public boolean markSupported() {
    return false;
  }

  public long transferTo(OutputStream out) throws IOException {
    return Streams.copy(this, Objects.requireNonNull(out, "out"), Long.MAX_VALUE);
  }
}
