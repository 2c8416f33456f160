package java.nio;

public final class IntBuffer extends TypedBuffer<IntBuffer, int[]> {
  IntBuffer() {}

  public static IntBuffer allocate(int capacity) {
    return new IntBuffer().allocated(capacity);
  }

  public static IntBuffer wrap(int[] array) {
    return wrap(array, 0, array.length);
  }

  public static IntBuffer wrap(int[] array, int start, int length) {
    return new IntBuffer().over(array, start, length);
  }

  public int get() {
    return get(take(1));
  }

  public IntBuffer put(int value) {
    return put(reserve(1), value);
  }

  public int get(int index) {
    return array != null ? array[readable(index, 1)] : viewed.getInt(4 * readable(index, 1));
  }

  public IntBuffer put(int index, int value) {
    if (array != null) array[writable(index, 1)] = value;
    else viewed.putInt(4 * writable(index, 1), value);
    return this;
  }

  IntBuffer blank() {
    return new IntBuffer();
  }

  String typeName() {
    return "IntBuffer";
  }

  int compareElement(int index, IntBuffer other, int otherIndex) {
    return Integer.compare(get(index), other.get(otherIndex));
  }

  int hashElement(int index) {
    return get(index);
  }

  void copyOut(int index, int[] target, int targetIndex) {
    target[targetIndex] = get(index);
  }

  void copyIn(int index, int[] source, int sourceIndex) {
    put(index, source[sourceIndex]);
  }

  int[] newArray(int length) {
    return new int[length];
  }

  int lengthOf(int[] elements) {
    return elements.length;
  }
}
