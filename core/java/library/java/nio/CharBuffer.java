package java.nio;

import java.io.IOException;
import java.util.Objects;

public final class CharBuffer extends TypedBuffer<CharBuffer, char[]> implements CharSequence, Appendable, Readable {
  CharBuffer() {}

  public static CharBuffer allocate(int capacity) {
    return new CharBuffer().allocated(capacity);
  }

  public static CharBuffer wrap(char[] array) {
    return wrap(array, 0, array.length);
  }

  public static CharBuffer wrap(char[] array, int start, int length) {
    return new CharBuffer().over(array, start, length);
  }

  public char get() {
    return get(take(1));
  }

  public CharBuffer put(char value) {
    return put(reserve(1), value);
  }

  public char get(int index) {
    return array != null ? array[readable(index, 1)] : viewed.getChar(2 * readable(index, 1));
  }

  public CharBuffer put(int index, char value) {
    if (array != null) array[writable(index, 1)] = value;
    else viewed.putChar(2 * writable(index, 1), value);
    return this;
  }

  public static CharBuffer wrap(CharSequence text) {
    return wrap(text, 0, text.length());
  }

  public static CharBuffer wrap(CharSequence text, int start, int end) {
    return wrap(text.toString().toCharArray(), start, end - start).asReadOnlyBuffer();
  }

  public CharBuffer put(String text) {
    return put(text.toCharArray());
  }

  public CharBuffer put(String text, int start, int end) {
    return put(text.toCharArray(), start, end - start);
  }

  public CharBuffer append(CharSequence text) {
    return put(String.valueOf(text));
  }

  public CharBuffer append(CharSequence text, int start, int end) {
    return put(String.valueOf(text), start, end);
  }

  public CharBuffer append(char value) {
    return put(value);
  }

  public int read(CharBuffer target) throws IOException {
    if (!hasRemaining()) return -1;
    int count = Math.min(remaining(), target.remaining());
    target.put(slice(take(count), count));
    return count;
  }

  public int length() {
    return remaining();
  }

  public char charAt(int index) {
    return get(position + Objects.checkIndex(index, remaining()));
  }

  public CharBuffer subSequence(int start, int end) {
    Objects.checkFromToIndex(start, end, remaining());
    return duplicate().limit(position + end).position(position + start);
  }

  public String toString() {
    char[] chars = new char[remaining()];
    get(position, chars);
    return new String(chars);
  }

  CharBuffer blank() {
    return new CharBuffer();
  }

  String typeName() {
    return "CharBuffer";
  }

  int compareElement(int index, CharBuffer other, int otherIndex) {
    return Character.compare(get(index), other.get(otherIndex));
  }

  int hashElement(int index) {
    return get(index);
  }

  void copyOut(int index, char[] target, int targetIndex) {
    target[targetIndex] = get(index);
  }

  void copyIn(int index, char[] source, int sourceIndex) {
    put(index, source[sourceIndex]);
  }

  char[] newArray(int length) {
    return new char[length];
  }

  int lengthOf(char[] elements) {
    return elements.length;
  }
}
