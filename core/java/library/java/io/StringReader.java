package java.io;

/** Reads from a string. */
public class StringReader extends Reader {
  private TextWindow window;
  private int mark;

  public StringReader(String s) {
    window = new TextWindow(s.toString());
  }

  public int read() throws IOException {
    return open().read();
  }

  public int read(char[] chars, int offset, int length) throws IOException {
    return open().read(chars, offset, length);
  }

  public long skip(long count) throws IOException {
    if (open().remaining() == 0) return 0;
    int skipped = (int) Math.max(-window.next, Math.min(window.remaining(), count));
    window.next += skipped;
    return skipped;
  }

  public boolean ready() throws IOException {
    open();
    return true;
  }

  public boolean markSupported() {
    return true;
  }

  public void mark(int readLimit) throws IOException {
    if (readLimit < 0) throw new IllegalArgumentException("Read-ahead limit < 0");
    mark = open().next;
  }

  public void reset() throws IOException {
    open().next = mark;
  }

  public void close() {
    window = null;
  }

  private TextWindow open() throws IOException {
    if (window == null) throw new IOException("Stream closed");
    return window;
  }
}
