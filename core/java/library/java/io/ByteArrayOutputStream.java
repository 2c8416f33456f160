package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;
import shufflelab.text.Charsets;

/** Collects bytes in a growing array. */
public class ByteArrayOutputStream extends OutputStream {
  protected byte[] buf;
  protected int count;

  public ByteArrayOutputStream() {
    buf = new byte[32];
  }

  public ByteArrayOutputStream(int size) {
    if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
    buf = new byte[size];
  }

  public native void write(int value);

  public native void write(byte[] bytes, int offset, int length);

  public void writeBytes(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(buf, 0, count);
  }

  public void reset() {
    count = 0;
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(buf, count);
  }

  public int size() {
    return count;
  }

  public String toString() {
    return new String(buf, 0, count);
  }

  public String toString(String charsetName) throws UnsupportedEncodingException {
    return toString(Charsets.named(charsetName));
  }

  public String toString(Charset charset) {
    return new String(buf, 0, count, charset);
  }
}
