package java.io;

/** A reader that characters can be given back to. */
public class PushbackReader extends FilterReader {
  private final char[] held;
  private int next;

  public PushbackReader(Reader in) {
    this(in, 1);
  }

  public PushbackReader(Reader in, int size) {
    super(in);
    if (size <= 0) throw new IllegalArgumentException("size <= 0");
    held = new char[size];
    next = size;
  }

  public int read() throws IOException {
    return next < held.length ? held[next++] : in.read();
  }

  public int read(char[] chars, int offset, int length) throws IOException {
    int count = Math.min(length, held.length - next);
    System.arraycopy(held, next, chars, offset, count);
    next += count;
    int more = count < length ? in.read(chars, offset + count, length - count) : 0;
    return more < 0 && count > 0 ? count : count + more;
  }

  public void unread(int character) throws IOException {
    unread(new char[] {(char) character});
  }

  public void unread(char[] chars) throws IOException {
    unread(chars, 0, chars.length);
  }

  public void unread(char[] chars, int offset, int length) throws IOException {
    if (length > next) throw new IOException("Pushback buffer overflow");
    next -= length;
    System.arraycopy(chars, offset, held, next, length);
  }

  public long skip(long count) throws IOException {
    if (count < 0) throw new IllegalArgumentException("skip value is negative");
    int skipped = (int) Math.min(count, held.length - next);
    next += skipped;
    return skipped + in.skip(count - skipped);
  }

  public boolean ready() throws IOException {
    return next < held.length || in.ready();
  }

  public boolean markSupported() {
    return false;
  }

  public void mark(int readLimit) throws IOException {
    throw new IOException("mark/reset not supported");
  }

  public void reset() throws IOException {
    throw new IOException("mark/reset not supported");
  }
}
