package java.io;

/** Reads primitives and strings from a stream. */
public class DataInputStream extends FilterInputStream implements DataInput {
  public DataInputStream(InputStream in) {
    super(in);
  }

  public final void readFully(byte[] bytes) throws IOException {
    readFully(bytes, 0, bytes.length);
  }

  public final void readFully(byte[] bytes, int offset, int length) throws IOException {
    if (in.readNBytes(bytes, offset, length) < length) throw new EOFException();
  }

  public final int skipBytes(int count) throws IOException {
    int total = 0;
    while (total < count) {
      long skipped = in.skip(count - total);
      if (skipped <= 0) break;
      total += (int) skipped;
    }
    return total;
  }

  public final native boolean readBoolean() throws IOException;

  public final native byte readByte() throws IOException;

  public final int readUnsignedByte() throws IOException {
    return readByte() & 0xff;
  }

  public final native short readShort() throws IOException;

  public final int readUnsignedShort() throws IOException {
    return readChar();
  }

  public final native char readChar() throws IOException;

  public final native int readInt() throws IOException;

  public final native long readLong() throws IOException;

  public final native float readFloat() throws IOException;

  public final native double readDouble() throws IOException;

  public final native String readUTF() throws IOException;

  public static final native String readUTF(DataInput in) throws IOException;

  @Deprecated
  public final String readLine() throws IOException {
    int next = in.read();
    if (next == -1) return null;
    StringBuilder line = new StringBuilder();
    for (; next != -1 && next != '\n' && next != '\r'; next = in.read()) line.append((char) next);
    if (next == '\r') skipLineFeed();
    return line.toString();
  }

  /** Looking ahead takes a stream that can give a byte back, which then stays in place. */
  private void skipLineFeed() throws IOException {
    PushbackInputStream ahead = in instanceof PushbackInputStream able ? able : new PushbackInputStream(in);
    int next = ahead.read();
    if (next == '\n' || next == -1) return;
    ahead.unread(next);
    in = ahead;
  }
}
