package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/** A string in modified UTF-8, from before Text. */
@Deprecated
public class UTF8 implements WritableComparable<UTF8> {
  private static final int MAX_CHARS = 0xffff / 3;

  private String text = "";

  public UTF8() {}

  public UTF8(String string) {
    set(string);
  }

  public UTF8(UTF8 other) {
    set(other);
  }

  public static byte[] getBytes(String string) {
    DataOutputBuffer out = new DataOutputBuffer();
    try {
      out.writeUTF(string);
    } catch (IOException e) {
      throw new RuntimeException(e);
    }
    return Arrays.copyOfRange(out.getData(), Short.BYTES, out.getLength());
  }

  public static String readString(DataInput in) throws IOException {
    return in.readUTF();
  }

  public static int writeString(DataOutput out, String string) throws IOException {
    UTF8 value = new UTF8(string);
    value.write(out);
    return value.getLength();
  }

  public static void skip(DataInput in) throws IOException {
    WritableUtils.skipFully(in, in.readUnsignedShort());
  }

  public byte[] getBytes() {
    return getBytes(text);
  }

  public int getLength() {
    return getBytes().length;
  }

  public void set(String string) {
    text = string.length() > MAX_CHARS ? string.substring(0, MAX_CHARS) : string;
  }

  public void set(UTF8 other) {
    text = other.text;
  }

  public void readFields(DataInput in) throws IOException {
    text = in.readUTF();
  }

  public void write(DataOutput out) throws IOException {
    out.writeUTF(text);
  }

  public int compareTo(UTF8 other) {
    return new BytesWritable(getBytes()).compareTo(new BytesWritable(other.getBytes()));
  }

  public boolean equals(Object other) {
    return other instanceof UTF8 that && text.equals(that.text);
  }

  public int hashCode() {
    return Arrays.hashCode(getBytes());
  }

  public String toString() {
    return text;
  }
}
