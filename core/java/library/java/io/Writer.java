package java.io;

import java.util.Objects;

/** A destination for characters. */
public abstract class Writer implements Appendable, Closeable, Flushable {
  protected Object lock;

  protected Writer() {
    lock = this;
  }

  protected Writer(Object lock) {
    this.lock = Objects.requireNonNull(lock);
  }

  public static Writer nullWriter() {
    return new Writer() {
      public void write(char[] chars, int offset, int length) {}

      public void flush() {}

      public void close() {}
    };
  }

  public void write(int character) throws IOException {
    write(new char[] {(char) character}, 0, 1);
  }

  public void write(char[] chars) throws IOException {
    write(chars, 0, chars.length);
  }

  public abstract void write(char[] chars, int offset, int length) throws IOException;

  public void write(String str) throws IOException {
    write(str, 0, str.length());
  }

  public void write(String str, int offset, int length) throws IOException {
    write(str.substring(offset, offset + length).toCharArray(), 0, length);
  }

  public Writer append(CharSequence text) throws IOException {
    write(String.valueOf(text));
    return this;
  }

  public Writer append(CharSequence text, int start, int end) throws IOException {
    return append((text == null ? "null" : text).subSequence(start, end));
  }

  public Writer append(char character) throws IOException {
    write(character);
    return this;
  }

  public abstract void flush() throws IOException;

  public abstract void close() throws IOException;
}
