package java.nio;

public final class LongBuffer extends TypedBuffer<LongBuffer, long[]> {
  LongBuffer() {}

  public static LongBuffer allocate(int capacity) {
    return new LongBuffer().allocated(capacity);
  }

  public static LongBuffer wrap(long[] array) {
    return wrap(array, 0, array.length);
  }

  public static LongBuffer wrap(long[] array, int start, int length) {
    return new LongBuffer().over(array, start, length);
  }

  public long get() {
    return get(take(1));
  }

  public LongBuffer put(long value) {
    return put(reserve(1), value);
  }

  public long get(int index) {
    return array != null ? array[readable(index, 1)] : viewed.getLong(8 * readable(index, 1));
  }

  public LongBuffer put(int index, long value) {
    if (array != null) array[writable(index, 1)] = value;
    else viewed.putLong(8 * writable(index, 1), value);
    return this;
  }

  LongBuffer blank() {
    return new LongBuffer();
  }

  String typeName() {
    return "LongBuffer";
  }

  int compareElement(int index, LongBuffer other, int otherIndex) {
    return Long.compare(get(index), other.get(otherIndex));
  }

  int hashElement(int index) {
    return (int) get(index);
  }

  void copyOut(int index, long[] target, int targetIndex) {
    target[targetIndex] = get(index);
  }

  void copyIn(int index, long[] source, int sourceIndex) {
    put(index, source[sourceIndex]);
  }

  long[] newArray(int length) {
    return new long[length];
  }

  int lengthOf(long[] elements) {
    return elements.length;
  }
}
