package java.io;

/** Collects characters in a StringBuffer. */
public class StringWriter extends Writer {
  private final StringBuffer buffer = new StringBuffer();

  public StringWriter() {}

  public StringWriter(int initialSize) {
    if (initialSize < 0) throw new IllegalArgumentException("Negative buffer size");
  }

  public void write(int character) {
    buffer.append((char) character);
  }

  public void write(char[] chars, int offset, int length) {
    buffer.append(chars, offset, length);
  }

  public void write(String text) {
    buffer.append(text);
  }

  public void write(String text, int offset, int length) {
    buffer.append(text, offset, offset + length);
  }

  public StringWriter append(CharSequence text) {
    write(String.valueOf(text));
    return this;
  }

  public StringWriter append(CharSequence text, int start, int end) {
    buffer.append(text, start, end);
    return this;
  }

  public StringWriter append(char character) {
    write(character);
    return this;
  }

  public StringBuffer getBuffer() {
    return buffer;
  }

  public String toString() {
    return buffer.toString();
  }

  public void flush() {}

  public void close() throws IOException {}
}
