package java.nio;

public final class FloatBuffer extends TypedBuffer<FloatBuffer, float[]> {
  FloatBuffer() {}

  public static FloatBuffer allocate(int capacity) {
    return new FloatBuffer().allocated(capacity);
  }

  public static FloatBuffer wrap(float[] array) {
    return wrap(array, 0, array.length);
  }

  public static FloatBuffer wrap(float[] array, int start, int length) {
    return new FloatBuffer().over(array, start, length);
  }

  public float get() {
    return get(take(1));
  }

  public FloatBuffer put(float value) {
    return put(reserve(1), value);
  }

  public float get(int index) {
    return array != null ? array[readable(index, 1)] : viewed.getFloat(4 * readable(index, 1));
  }

  public FloatBuffer put(int index, float value) {
    if (array != null) array[writable(index, 1)] = value;
    else viewed.putFloat(4 * writable(index, 1), value);
    return this;
  }

  FloatBuffer blank() {
    return new FloatBuffer();
  }

  String typeName() {
    return "FloatBuffer";
  }

  int compareElement(int index, FloatBuffer other, int otherIndex) {
    // Adding zero makes -0.0 equal to 0.0.
    return Float.compare(get(index) + 0, other.get(otherIndex) + 0);
  }

  int hashElement(int index) {
    return (int) get(index);
  }

  void copyOut(int index, float[] target, int targetIndex) {
    target[targetIndex] = get(index);
  }

  void copyIn(int index, float[] source, int sourceIndex) {
    put(index, source[sourceIndex]);
  }

  float[] newArray(int length) {
    return new float[length];
  }

  int lengthOf(float[] elements) {
    return elements.length;
  }
}
