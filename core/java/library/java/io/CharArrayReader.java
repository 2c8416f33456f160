package java.io;

/** Reads the characters that an array held when the reader was made. */
public class CharArrayReader extends FilterReader {
  public CharArrayReader(char[] chars) {
    this(chars, 0, chars.length);
  }

  public CharArrayReader(char[] chars, int offset, int length) {
    super(new StringReader(new String(chars, offset, Math.min(length, chars.length - offset))));
  }

  public void close() {
    ((StringReader) in).close();
  }
}
