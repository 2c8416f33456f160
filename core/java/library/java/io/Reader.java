package java.io;

import java.nio.CharBuffer;
import java.util.Objects;

/** A source of characters. */
public abstract class Reader implements Readable, Closeable {
  private static final int CHUNK = 8192;

  protected Object lock;

  protected Reader() {
    lock = this;
  }

  protected Reader(Object lock) {
    this.lock = Objects.requireNonNull(lock);
  }

  public static Reader nullReader() {
    return new StringReader("");
  }

  public int read(CharBuffer target) throws IOException {
    char[] chars = new char[target.remaining()];
    int count = read(chars, 0, chars.length);
    if (count > 0) target.put(chars, 0, count);
    return count;
  }

  public int read() throws IOException {
    char[] one = new char[1];
    return read(one, 0, 1) == -1 ? -1 : one[0];
  }

  public int read(char[] chars) throws IOException {
    return read(chars, 0, chars.length);
  }

  public abstract int read(char[] chars, int offset, int length) throws IOException;

  public long skip(long count) throws IOException {
    if (count < 0) throw new IllegalArgumentException("skip value is negative");
    return copy(Writer.nullWriter(), count);
  }

  public boolean ready() throws IOException {
    return false;
  }

  public boolean markSupported() {
    return false;
  }

  public void mark(int readLimit) throws IOException {
    throw new IOException("mark() not supported");
  }

  public void reset() throws IOException {
    throw new IOException("reset() not supported");
  }

  public abstract void close() throws IOException;

  public long transferTo(Writer out) throws IOException {
    return copy(Objects.requireNonNull(out, "out"), Long.MAX_VALUE);
  }

  /** The next characters, or null at the end. Readers that hold strings hand them over without a copy. */
  String readPiece() throws IOException {
    char[] chunk = new char[CHUNK];
    int count = read(chunk, 0, CHUNK);
    return count < 0 ? null : new String(chunk, 0, count);
  }

  private long copy(Writer out, long limit) throws IOException {
    char[] chunk = new char[(int) Math.min(CHUNK, limit)];
    long total = 0;
    while (total < limit) {
      int count = read(chunk, 0, (int) Math.min(chunk.length, limit - total));
      if (count < 0) break;
      out.write(chunk, 0, count);
      total += count;
    }
    return total;
  }
}
