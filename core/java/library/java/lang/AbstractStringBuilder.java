package java.lang;

import shufflelab.text.Bounds;

/** All that StringBuilder and StringBuffer do. B is the subclass, so that calls can be chained. */
abstract class AbstractStringBuilder<B extends AbstractStringBuilder<B>> implements Appendable, CharSequence {
  static final int SPARE_CAPACITY = 16;

  private char[] value;
  private int count;

  AbstractStringBuilder(int capacity) { value = new char[capacity]; }

  public final int length() { return count; }
  public final boolean isEmpty() { return count == 0; }
  public final int capacity() { return value.length; }
  public final native void ensureCapacity(int minimumCapacity);
  public final void trimToSize() { value = toString().toCharArray(); }
  public final native String toString();

  public final void setLength(int newLength) {
    if (newLength < 0) throw new StringIndexOutOfBoundsException(newLength);
    if (newLength > count) repeat(0, newLength - count);
    count = newLength;
  }

  public final char charAt(int index) {
    if (index < 0 || index >= count) Bounds.checkStringIndex(index, count);
    return value[index];
  }

  public final void setCharAt(int index, char c) {
    Bounds.checkStringIndex(index, count);
    value[index] = c;
  }

  public final int codePointAt(int index) { return Character.codePointAt(this, index); }
  public final int codePointBefore(int index) { return Character.codePointBefore(this, index); }
  public final int codePointCount(int begin, int end) { return Character.codePointCount(this, begin, end); }

  public final int offsetByCodePoints(int index, int codePointOffset) {
    return Character.offsetByCodePoints(this, index, codePointOffset);
  }

  public final void getChars(int begin, int end, char[] target, int targetBegin) {
    Bounds.checkStringRange(begin, end, count);
    Bounds.checkRange(targetBegin, targetBegin + end - begin, target.length);
    System.arraycopy(value, begin, target, targetBegin, end - begin);
  }

  public final String substring(int start) { return substring(start, count); }
  public final CharSequence subSequence(int start, int end) { return substring(start, end); }

  public final String substring(int start, int end) {
    Bounds.checkStringRange(start, end, count);
    return start == end ? "" : new String(value, start, end - start);
  }

  public final int indexOf(String part) { return indexOf(part, 0); }
  public final native int indexOf(String part, int fromIndex);
  public final int lastIndexOf(String part) { return lastIndexOf(part, count); }
  public final native int lastIndexOf(String part, int fromIndex);

  public final native B append(String text);
  public final B append(char c) {
    if (count == value.length) ensureCapacity(count + 1);
    value[count++] = c;
    return (B) this;
  }
  public final native B append(int value);
  public final native B append(long value);
  public final native B append(float value);
  public final native B append(double value);
  public final B append(boolean value) { return append(String.valueOf(value)); }
  public final B append(Object value) { return append(String.valueOf(value)); }
  public final B append(StringBuffer buffer) { return append(String.valueOf(buffer)); }
  public final B append(char[] chars) { return append(new String(chars)); }
  public final B append(CharSequence text) { return append(whole(text)); }
  public final B append(CharSequence text, int start, int end) { return append(part(text, start, end)); }
  public final B appendCodePoint(int codePoint) { return append(Character.toString(codePoint)); }

  public final B append(char[] chars, int offset, int length) {
    Bounds.checkRange(offset, offset + length, chars.length);
    return append(new String(chars, offset, length));
  }

  public final B repeat(int codePoint, int times) {
    return repeat(times > 0 ? Character.toString(codePoint) : "", times);
  }

  public final B repeat(CharSequence text, int times) {
    if (times < 0) throw new IllegalArgumentException("count is negative: " + times);
    return appendCopies(whole(text), times);
  }

  public final B insert(int offset, String text) { return splice(offset, offset, whole(text)); }
  public final B insert(int offset, CharSequence text) { return splice(offset, offset, whole(text)); }
  public final B insert(int offset, Object value) { return insert(offset, String.valueOf(value)); }
  public final B insert(int offset, boolean value) { return insert(offset, String.valueOf(value)); }
  public final B insert(int offset, char c) { return insert(offset, String.valueOf(c)); }
  public final B insert(int offset, int value) { return insert(offset, String.valueOf(value)); }
  public final B insert(int offset, long value) { return insert(offset, String.valueOf(value)); }
  public final B insert(int offset, float value) { return insert(offset, String.valueOf(value)); }
  public final B insert(int offset, double value) { return insert(offset, String.valueOf(value)); }
  public final B insert(int offset, char[] chars) { return insert(offset, new String(chars)); }

  public final B insert(int offset, CharSequence text, int start, int end) {
    Bounds.checkStringRange(offset, count, count);
    return insert(offset, part(text, start, end));
  }

  public final B insert(int offset, char[] chars, int charsOffset, int length) {
    Bounds.checkStringRange(offset, count, count);
    Bounds.checkStringRange(charsOffset, charsOffset + length, chars.length);
    return insert(offset, new String(chars, charsOffset, length));
  }

  public final B delete(int start, int end) { return replace(start, end, ""); }

  public final B deleteCharAt(int index) {
    Bounds.checkStringIndex(index, count);
    return splice(index, index + 1, "");
  }

  public final B replace(int start, int end, String text) {
    end = Math.min(end, count);
    Bounds.checkStringRange(start, end, count);
    return splice(start, end, text);
  }

  public final native B reverse();

  private native B appendCopies(String text, int times);
  private native B splice(int start, int end, String text);

  private static String whole(CharSequence text) {
    return text == null ? "null" : String.copyOf(text, 0, text.length());
  }

  private static String part(CharSequence text, int start, int end) {
    if (text == null) text = "null";
    Bounds.checkRange(start, end, text.length());
    return String.copyOf(text, start, end);
  }
}
