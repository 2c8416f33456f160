package java.nio;

public final class DoubleBuffer extends TypedBuffer<DoubleBuffer, double[]> {
  DoubleBuffer() {}

  public static DoubleBuffer allocate(int capacity) {
    return new DoubleBuffer().allocated(capacity);
  }

  public static DoubleBuffer wrap(double[] array) {
    return wrap(array, 0, array.length);
  }

  public static DoubleBuffer wrap(double[] array, int start, int length) {
    return new DoubleBuffer().over(array, start, length);
  }

  public double get() {
    return get(take(1));
  }

  public DoubleBuffer put(double value) {
    return put(reserve(1), value);
  }

  public double get(int index) {
    return array != null ? array[readable(index, 1)] : viewed.getDouble(8 * readable(index, 1));
  }

  public DoubleBuffer put(int index, double value) {
    if (array != null) array[writable(index, 1)] = value;
    else viewed.putDouble(8 * writable(index, 1), value);
    return this;
  }

  DoubleBuffer blank() {
    return new DoubleBuffer();
  }

  String typeName() {
    return "DoubleBuffer";
  }

  int compareElement(int index, DoubleBuffer other, int otherIndex) {
    // Adding zero makes -0.0 equal to 0.0.
    return Double.compare(get(index) + 0, other.get(otherIndex) + 0);
  }

  int hashElement(int index) {
    return (int) get(index);
  }

  void copyOut(int index, double[] target, int targetIndex) {
    target[targetIndex] = get(index);
  }

  void copyIn(int index, double[] source, int sourceIndex) {
    put(index, source[sourceIndex]);
  }

  double[] newArray(int length) {
    return new double[length];
  }

  int lengthOf(double[] elements) {
    return elements.length;
  }
}
