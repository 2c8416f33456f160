package java.io;

/** Writes primitives and strings to a stream. */
public class DataOutputStream extends FilterOutputStream implements DataOutput {
  protected int written;

  public DataOutputStream(OutputStream out) {
    super(out);
  }

  public void write(int value) throws IOException {
    out.write(value);
    count(1);
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    out.write(bytes, offset, length);
    count(length);
  }

  public final native void writeBoolean(boolean value) throws IOException;

  public final native void writeByte(int value) throws IOException;

  public final native void writeShort(int value) throws IOException;

  public final native void writeChar(int value) throws IOException;

  public final native void writeInt(int value) throws IOException;

  public final native void writeLong(long value) throws IOException;

  public final native void writeFloat(float value) throws IOException;

  public final native void writeDouble(double value) throws IOException;

  public final native void writeUTF(String text) throws IOException;

  public final void writeBytes(String s) throws IOException {
    byte[] bytes = new byte[s.length()];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) s.charAt(i);
    write(bytes, 0, bytes.length);
  }

  public final void writeChars(String s) throws IOException {
    for (int i = 0; i < s.length(); i++) writeChar(s.charAt(i));
  }

  public final int size() {
    return written;
  }

  private void count(int length) {
    written += length;
    if (written < 0) written = Integer.MAX_VALUE;
  }
}
