package java.io;

/** Writes to another writer in blocks. */
public class BufferedWriter extends Writer {
  private Writer out;
  private final int size;
  private final StringBuilder held = new StringBuilder();

  public BufferedWriter(Writer out) {
    this(out, 8192);
  }

  public BufferedWriter(Writer out, int size) {
    super(out);
    if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    this.out = out;
    this.size = size;
  }

  public void write(int character) throws IOException {
    write(String.valueOf((char) character), 0, 1);
  }

  public void write(char[] chars, int offset, int length) throws IOException {
    write(new String(chars, offset, length), 0, length);
  }

  public void write(String s, int offset, int length) throws IOException {
    checkOpen();
    if (length > 0) held.append(s.substring(offset, offset + length));
    if (held.length() >= size) send(held.length() / size * size);
  }

  public void newLine() throws IOException {
    write("\n");
  }

  public void flush() throws IOException {
    checkOpen();
    send(held.length());
    out.flush();
  }

  public void close() throws IOException {
    if (out == null) return;
    try (Writer target = out) {
      send(held.length());
    } finally {
      out = null;
    }
  }

  private void send(int length) throws IOException {
    if (length > 0) out.write(held.substring(0, length));
    held.delete(0, length);
  }

  private void checkOpen() throws IOException {
    if (out == null) throw new IOException("Stream closed");
  }
}
