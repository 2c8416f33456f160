package java.nio;

public final class ByteBuffer extends TypedBuffer<ByteBuffer, byte[]> {
  private boolean littleEndian;

  ByteBuffer() {}

  public static ByteBuffer allocate(int capacity) {
    return new ByteBuffer().allocated(capacity);
  }

  public static ByteBuffer wrap(byte[] array) {
    return wrap(array, 0, array.length);
  }

  public static ByteBuffer wrap(byte[] array, int start, int length) {
    return new ByteBuffer().over(array, start, length);
  }

  public byte get() {
    return get(take(1));
  }

  public ByteBuffer put(byte value) {
    return put(reserve(1), value);
  }

  public byte get(int index) {
    return array[readable(index, 1)];
  }

  public ByteBuffer put(int index, byte value) {
    array[writable(index, 1)] = value;
    return this;
  }

  public static ByteBuffer allocateDirect(int capacity) {
    ByteBuffer buffer = allocate(capacity);
    buffer.direct = true;
    return buffer;
  }

  public ByteOrder order() {
    return littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
  }

  public ByteBuffer order(ByteOrder order) {
    littleEndian = order != ByteOrder.BIG_ENDIAN;
    return this;
  }

  public char getChar() {
    return getChar(take(2));
  }

  public char getChar(int index) {
    return (char) load(index, 2);
  }

  public ByteBuffer putChar(char value) {
    return putChar(reserve(2), value);
  }

  public ByteBuffer putChar(int index, char value) {
    return store(index, 2, value);
  }

  public CharBuffer asCharBuffer() {
    return new CharBuffer().viewing(this, 2);
  }

  public short getShort() {
    return getShort(take(2));
  }

  public short getShort(int index) {
    return (short) load(index, 2);
  }

  public ByteBuffer putShort(short value) {
    return putShort(reserve(2), value);
  }

  public ByteBuffer putShort(int index, short value) {
    return store(index, 2, value);
  }

  public int getInt() {
    return getInt(take(4));
  }

  public int getInt(int index) {
    return (int) load(index, 4);
  }

  public ByteBuffer putInt(int value) {
    return putInt(reserve(4), value);
  }

  public ByteBuffer putInt(int index, int value) {
    return store(index, 4, value);
  }

  public IntBuffer asIntBuffer() {
    return new IntBuffer().viewing(this, 4);
  }

  public long getLong() {
    return getLong(take(8));
  }

  public long getLong(int index) {
    return load(index, 8);
  }

  public ByteBuffer putLong(long value) {
    return putLong(reserve(8), value);
  }

  public ByteBuffer putLong(int index, long value) {
    return store(index, 8, value);
  }

  public LongBuffer asLongBuffer() {
    return new LongBuffer().viewing(this, 8);
  }

  public float getFloat() {
    return getFloat(take(4));
  }

  public float getFloat(int index) {
    return Float.intBitsToFloat(getInt(index));
  }

  public ByteBuffer putFloat(float value) {
    return putFloat(reserve(4), value);
  }

  public ByteBuffer putFloat(int index, float value) {
    return store(index, 4, Float.floatToRawIntBits(value));
  }

  public FloatBuffer asFloatBuffer() {
    return new FloatBuffer().viewing(this, 4);
  }

  public double getDouble() {
    return getDouble(take(8));
  }

  public double getDouble(int index) {
    return Double.longBitsToDouble(getLong(index));
  }

  public ByteBuffer putDouble(double value) {
    return putDouble(reserve(8), value);
  }

  public ByteBuffer putDouble(int index, double value) {
    return store(index, 8, Double.doubleToRawLongBits(value));
  }

  public DoubleBuffer asDoubleBuffer() {
    return new DoubleBuffer().viewing(this, 8);
  }

  private long load(int index, int width) {
    int start = readable(index, width);
    long bits = 0;
    for (int i = 0; i < width; i++) bits = bits << 8 | array[start + (littleEndian ? width - 1 - i : i)] & 0xff;
    return bits;
  }

  private ByteBuffer store(int index, int width, long bits) {
    int start = writable(index, width);
    for (int i = 0; i < width; i++) array[start + (littleEndian ? i : width - 1 - i)] = (byte) (bits >> 8 * i);
    return this;
  }

  ByteBuffer blank() {
    return new ByteBuffer();
  }

  String typeName() {
    return "ByteBuffer";
  }

  int compareElement(int index, ByteBuffer other, int otherIndex) {
    return Byte.compare(get(index), other.get(otherIndex));
  }

  int hashElement(int index) {
    return get(index);
  }

  void copyOut(int index, byte[] target, int targetIndex) {
    target[targetIndex] = get(index);
  }

  void copyIn(int index, byte[] source, int sourceIndex) {
    put(index, source[sourceIndex]);
  }

  byte[] newArray(int length) {
    return new byte[length];
  }

  int lengthOf(byte[] elements) {
    return elements.length;
  }
}
