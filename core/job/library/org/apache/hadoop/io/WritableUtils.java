package org.apache.hadoop.io;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Reads and writes variable-length numbers, strings and enums. */
public final class WritableUtils {
  private static final int NULL_LENGTH = -1;

  public static native void writeVInt(DataOutput out, int value) throws IOException;

  public static native void writeVLong(DataOutput out, long value) throws IOException;

  public static native long readVLong(DataInput in) throws IOException;

  public static native int readVInt(DataInput in) throws IOException;

  /** The size of the number that starts with this byte. */
  public static native int decodeVIntSize(byte first);

  public static native int getVIntSize(long value);

  public static boolean isNegativeVInt(byte first) {
    return first < -120 || first >= -112 && first < 0;
  }

  public static int readVIntInRange(DataInput in, int lower, int upper) throws IOException {
    long value = readVLong(in);
    if (value < lower) {
      String wanted = lower == 0 ? "non-negative integer" : "integer greater than or equal to " + lower;
      throw new IOException("expected " + wanted + ", got " + value);
    }
    if (value > upper) throw new IOException("expected integer less or equal to " + upper + ", got " + value);
    return (int) value;
  }

  public static void writeString(DataOutput out, String string) throws IOException {
    writeBlock(out, string == null ? null : string.getBytes());
  }

  public static String readString(DataInput in) throws IOException {
    return decode(readBlock(in));
  }

  public static String readStringSafely(DataInput in, int maxLength) throws IOException {
    int length = readVInt(in);
    if (length < 0 || length > maxLength) {
      throw new IllegalArgumentException("Encoded byte size for String was " + length + ", which is outside of 0.."
          + maxLength + " range.");
    }
    Text text = new Text();
    text.readWithKnownLength(in, length);
    return text.toString();
  }

  public static void writeStringArray(DataOutput out, String[] strings) throws IOException {
    out.writeInt(strings.length);
    for (String string : strings) writeString(out, string);
  }

  public static String[] readStringArray(DataInput in) throws IOException {
    return readStrings(in, false);
  }

  public static int writeCompressedByteArray(DataOutput out, byte[] bytes) throws IOException {
    if (bytes == null) {
      writeBlock(out, null);
      return -1;
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write(bytes);
    }
    writeBlock(out, packed.toByteArray());
    return bytes.length == 0 ? 0 : 100 * packed.size() / bytes.length;
  }

  public static byte[] readCompressedByteArray(DataInput in) throws IOException {
    byte[] packed = readBlock(in);
    return packed == null ? null : new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes();
  }

  public static void skipCompressedByteArray(DataInput in) throws IOException {
    readBlock(in);
  }

  public static int writeCompressedString(DataOutput out, String string) throws IOException {
    return writeCompressedByteArray(out, string == null ? null : string.getBytes());
  }

  public static String readCompressedString(DataInput in) throws IOException {
    return decode(readCompressedByteArray(in));
  }

  public static void writeCompressedStringArray(DataOutput out, String[] strings) throws IOException {
    out.writeInt(strings == null ? NULL_LENGTH : strings.length);
    if (strings == null) return;
    for (String string : strings) writeCompressedString(out, string);
  }

  public static String[] readCompressedStringArray(DataInput in) throws IOException {
    return readStrings(in, true);
  }

  public static void writeEnum(DataOutput out, Enum<?> value) throws IOException {
    Text.writeString(out, value.name());
  }

  public static <T extends Enum<T>> T readEnum(DataInput in, Class<T> enumType) throws IOException {
    return Enum.valueOf(enumType, Text.readString(in));
  }

  public static void skipFully(DataInput in, int length) throws IOException {
    for (int total = 0; total < length; ) {
      int skipped = in.skipBytes(length - total);
      if (skipped <= 0) throw new IOException("Not able to skip " + length + " bytes, possibly due to end of input.");
      total += skipped;
    }
  }

  public static <T extends Writable> T clone(T original, Configuration conf) {
    try {
      return ReflectionUtils.copy(conf, original, (T) ReflectionUtils.newInstance(original.getClass(), conf));
    } catch (IOException e) {
      throw new RuntimeException("Error writing/reading clone buffer", e);
    }
  }

  @Deprecated
  public static void cloneInto(Writable target, Writable source) throws IOException {
    ReflectionUtils.cloneWritableInto(target, source);
  }

  public static byte[] toByteArray(Writable... values) {
    DataOutputBuffer out = new DataOutputBuffer();
    try {
      for (Writable value : values) value.write(out);
    } catch (IOException e) {
      throw new RuntimeException("Fail to convert writables to a byte array", e);
    }
    return out.getData();
  }

  private static void writeBlock(DataOutput out, byte[] bytes) throws IOException {
    out.writeInt(bytes == null ? NULL_LENGTH : bytes.length);
    if (bytes != null) out.write(bytes, 0, bytes.length);
  }

  private static byte[] readBlock(DataInput in) throws IOException {
    int length = in.readInt();
    if (length == NULL_LENGTH) return null;
    byte[] bytes = new byte[length];
    in.readFully(bytes, 0, length);
    return bytes;
  }

  private static String decode(byte[] utf8) {
    return utf8 == null ? null : new String(utf8);
  }

  private static String[] readStrings(DataInput in, boolean compressed) throws IOException {
    int length = in.readInt();
    if (length == NULL_LENGTH) return null;
    String[] strings = new String[length];
    for (int i = 0; i < length; i++) strings[i] = compressed ? readCompressedString(in) : readString(in);
    return strings;
  }
}
