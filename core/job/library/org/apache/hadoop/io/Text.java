package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A string held as UTF-8, in an array that is reused and may be longer than the text. */
public class Text extends BinaryComparable implements WritableComparable<BinaryComparable> {
  public static final int DEFAULT_MAX_LEN = 1024 * 1024;

  private static final byte[] EMPTY = new byte[0];

  private byte[] bytes = EMPTY;
  private int length;

  public Text() {}

  public Text(String string) {
    set(string);
  }

  public Text(Text other) {
    set(other);
  }

  public Text(byte[] utf8) {
    set(utf8);
  }

  /** The live array: only its first getLength() bytes are the text. */
  public native byte[] getBytes();

  /** For the engine, when it is told not to reuse objects. */
  private Text duplicate() {
    return new Text(this);
  }

  public byte[] copyBytes() {
    return Arrays.copyOf(bytes, length);
  }

  public int getLength() {
    return length;
  }

  public int getTextLength() {
    return toString().length();
  }

  /** The code point that starts at this byte, or -1. */
  public int charAt(int position) {
    if (position < 0 || position > length) return -1;
    if (position < bytes.length && bytes[position] >= 0) return bytes[position];
    return bytesToCodePoint(ByteBuffer.wrap(bytes).position(position));
  }

  public int find(String what) {
    return find(what, 0);
  }

  /** The byte position of the first match at or after `start`, or -1. */
  public int find(String what, int start) {
    if (what.isEmpty()) throw new BufferUnderflowException();
    if (start < 0) throw new IllegalArgumentException("newPosition < 0: (" + start + " < 0)");
    if (start > length) throw new IllegalArgumentException("newPosition > limit: (" + start + " > " + length + ")");
    return indexOf(what.getBytes(), start);
  }

  public native void set(String string);

  public void set(byte[] utf8) {
    length = 0;
    if (utf8.length == 0) bytes = EMPTY;
    set(utf8, 0, utf8.length);
  }

  public void set(Text other) {
    set(other.getBytes(), 0, other.getLength());
  }

  public native void set(byte[] utf8, int start, int length);

  public native void append(byte[] utf8, int start, int length);

  public void clear() {
    length = 0;
  }

  public native String toString();

  public native void readFields(DataInput in) throws IOException;

  public void readFields(DataInput in, int maxLength) throws IOException {
    int newLength = WritableUtils.readVInt(in);
    if (newLength < 0) {
      throw new IOException("tried to deserialize " + newLength + " bytes of data!  newLength must be non-negative.");
    }
    if (newLength >= maxLength) {
      throw new IOException("tried to deserialize " + newLength + " bytes of data, but maxLength = " + maxLength);
    }
    readWithKnownLength(in, newLength);
  }

  public native void readWithKnownLength(DataInput in, int length) throws IOException;

  public static void skip(DataInput in) throws IOException {
    WritableUtils.skipFully(in, WritableUtils.readVInt(in));
  }

  public native void write(DataOutput out) throws IOException;

  public void write(DataOutput out, int maxLength) throws IOException {
    if (length > maxLength) throw tooLong("data", length, maxLength);
    write(out);
  }

  public int compareTo(BinaryComparable other) {
    return other instanceof Text text ? compareContent(text) : super.compareTo(other);
  }

  public native boolean equals(Object other);

  public native int hashCode();

  public static String decode(byte[] utf8) throws CharacterCodingException {
    return decode(utf8, 0, utf8.length);
  }

  public static String decode(byte[] utf8, int start, int length) throws CharacterCodingException {
    return new String(utf8, start, length);
  }

  public static String decode(byte[] utf8, int start, int length, boolean replace) throws CharacterCodingException {
    if (replace) return decode(utf8, start, length);
    return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(utf8, start, length)).toString();
  }

  public static ByteBuffer encode(String string) throws CharacterCodingException {
    Text text = new Text(string);
    return ByteBuffer.wrap(text.bytes, 0, text.length);
  }

  public static ByteBuffer encode(String string, boolean replace) throws CharacterCodingException {
    if (!replace && !new Text(string).toString().equals(string)) throw new MalformedInputException(1);
    return encode(string);
  }

  public static String readString(DataInput in) throws IOException {
    return readString(in, Integer.MAX_VALUE);
  }

  public static String readString(DataInput in, int maxLength) throws IOException {
    Text text = new Text();
    text.readWithKnownLength(in, WritableUtils.readVIntInRange(in, 0, maxLength));
    return text.toString();
  }

  public static int writeString(DataOutput out, String string) throws IOException {
    return writeString(out, string, Integer.MAX_VALUE);
  }

  public static int writeString(DataOutput out, String string, int maxLength) throws IOException {
    Text text = new Text(string);
    if (text.length > maxLength) throw tooLong("string", text.length, maxLength);
    text.write(out);
    return text.length;
  }

  public static void validateUTF8(byte[] utf8) throws MalformedInputException {
    validateUTF8(utf8, 0, utf8.length);
  }

  public static void validateUTF8(byte[] utf8, int start, int length) throws MalformedInputException {
    int position = firstMalformed(utf8, start, length);
    if (position >= 0) throw new MalformedInputException(position);
  }

  /** Reads one code point; -1, reading nothing, inside a character. */
  public static int bytesToCodePoint(ByteBuffer bytes) {
    int first = bytes.get() & 0xff;
    int ones = Integer.numberOfLeadingZeros(~(first << 24));
    if (ones == 1) {
      bytes.position(bytes.position() - 1);
      return -1;
    }
    int codePoint = first & 0x7f >> ones;
    for (int i = 1; i < ones; i++) codePoint = codePoint << 6 | bytes.get() & 0x3f;
    return codePoint;
  }

  public static int utf8Length(String string) {
    return string.getBytes().length;
  }

  private static IOException tooLong(String what, int length, int maxLength) {
    return new IOException(what + " was too long to write!  Expected less than or equal to " + maxLength
        + " bytes, but got " + length + " bytes.");
  }

  private native int compareContent(Text other);

  private native int indexOf(byte[] what, int start);

  private static native int firstMalformed(byte[] utf8, int start, int length);

  /** Compares serialized texts. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(Text.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      int skip1 = WritableUtils.decodeVIntSize(b1[s1]);
      int skip2 = WritableUtils.decodeVIntSize(b2[s2]);
      return compareBytes(b1, s1 + skip1, l1 - skip1, b2, s2 + skip2, l2 - skip2);
    }
  }
}
