package java.io;

import java.util.Arrays;
import java.util.List;
import shufflelab.io.Streams;
import shufflelab.io.WorkspaceInput;
import shufflelab.io.WorkspaceOutput;

/** Reads and writes anywhere in a file. The workspace only appends, so any other write makes the file anew. */
public class RandomAccessFile implements DataOutput, DataInput, Closeable {
  private final String path;
  private final boolean writable;
  private final WorkspaceInput file;
  private final DataInputStream in;
  private final DataOutputStream out = new DataOutputStream(new OutputStream() {
    public void write(int value) throws IOException {
      Streams.writeByte(this, value);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
      overwrite(bytes, offset, length);
    }
  });

  public RandomAccessFile(String name, String mode) throws FileNotFoundException {
    this(new File(name), mode);
  }

  public RandomAccessFile(File name, String mode) throws FileNotFoundException {
    if (!List.of("r", "rw", "rws", "rwd").contains(mode)) {
      throw new IllegalArgumentException(
          "Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
    }
    path = name.getPath();
    writable = !mode.equals("r");
    if (writable) WorkspaceOutput.inExistingFolder(path, true);
    file = new WorkspaceInput(path);
    in = new DataInputStream(file);
  }

  public long getFilePointer() throws IOException {
    return file.getPos();
  }

  public void seek(long position) throws IOException {
    file.seek(position);
  }

  public long length() throws IOException {
    return file.length();
  }

  public void setLength(long length) throws IOException {
    long position = Math.min(getFilePointer(), length);
    replace(Arrays.copyOf(content(), Math.toIntExact(length)));
    seek(position);
  }

  public void close() throws IOException {
    file.close();
  }

  public int read() throws IOException {
    return file.read();
  }

  public int read(byte[] bytes) throws IOException {
    return file.read(bytes);
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    return file.read(bytes, offset, length);
  }

  public final void readFully(byte[] bytes) throws IOException {
    in.readFully(bytes);
  }

  public final void readFully(byte[] bytes, int offset, int length) throws IOException {
    in.readFully(bytes, offset, length);
  }

  public int skipBytes(int count) throws IOException {
    return in.skipBytes(Math.min(count, file.available()));
  }

  public final String readLine() throws IOException {
    long start = getFilePointer();
    StringBuilder line = new StringBuilder();
    int next;
    while ((next = read()) != -1 && next != '\n' && next != '\r') line.append((char) next);
    long end = getFilePointer();
    if (next == '\r' && read() != '\n') seek(end);
    return end == start ? null : line.toString();
  }

  public void write(int value) throws IOException {
    out.write(value);
  }

  public void write(byte[] bytes) throws IOException {
    out.write(bytes);
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    out.write(bytes, offset, length);
  }

  public final boolean readBoolean() throws IOException {
    return in.readBoolean();
  }

  public final byte readByte() throws IOException {
    return in.readByte();
  }

  public final int readUnsignedByte() throws IOException {
    return in.readUnsignedByte();
  }

  public final short readShort() throws IOException {
    return in.readShort();
  }

  public final int readUnsignedShort() throws IOException {
    return in.readUnsignedShort();
  }

  public final char readChar() throws IOException {
    return in.readChar();
  }

  public final int readInt() throws IOException {
    return in.readInt();
  }

  public final long readLong() throws IOException {
    return in.readLong();
  }

  public final float readFloat() throws IOException {
    return in.readFloat();
  }

  public final double readDouble() throws IOException {
    return in.readDouble();
  }

  public final String readUTF() throws IOException {
    return in.readUTF();
  }

  public final void writeBoolean(boolean value) throws IOException {
    out.writeBoolean(value);
  }

  public final void writeByte(int value) throws IOException {
    out.writeByte(value);
  }

  public final void writeShort(int value) throws IOException {
    out.writeShort(value);
  }

  public final void writeChar(int value) throws IOException {
    out.writeChar(value);
  }

  public final void writeInt(int value) throws IOException {
    out.writeInt(value);
  }

  public final void writeLong(long value) throws IOException {
    out.writeLong(value);
  }

  public final void writeFloat(float value) throws IOException {
    out.writeFloat(value);
  }

  public final void writeDouble(double value) throws IOException {
    out.writeDouble(value);
  }

  public final void writeBytes(String value) throws IOException {
    out.writeBytes(value);
  }

  public final void writeChars(String value) throws IOException {
    out.writeChars(value);
  }

  public final void writeUTF(String value) throws IOException {
    out.writeUTF(value);
  }

  private byte[] content() throws IOException {
    return new WorkspaceInput(path).readAllBytes();
  }

  private void replace(byte[] content) throws IOException {
    if (!writable) throw new IOException("Bad file descriptor");
    new WorkspaceOutput(path, false).write(content);
    file.refresh();
  }

  private void overwrite(byte[] bytes, int offset, int length) throws IOException {
    long position = getFilePointer();
    if (writable && position == length()) {
      new WorkspaceOutput(path, true).write(bytes, offset, length);
    } else {
      byte[] content = Arrays.copyOf(content(), Math.toIntExact(Math.max(length(), position + length)));
      System.arraycopy(bytes, offset, content, (int) position, length);
      replace(content);
    }
    seek(position + length);
  }
}
