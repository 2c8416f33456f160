package java.io;

/** Collects characters in memory. */
public class CharArrayWriter extends StringWriter {
  public CharArrayWriter() {}

  public CharArrayWriter(int initialSize) {
    super(initialSize);
  }

  public void writeTo(Writer out) throws IOException {
    out.write(toString());
  }

  public void reset() {
    getBuffer().setLength(0);
  }

  public char[] toCharArray() {
    return toString().toCharArray();
  }

  public int size() {
    return getBuffer().length();
  }

  public void close() {}
}
