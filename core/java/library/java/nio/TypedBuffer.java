package java.nio;

import java.util.Objects;

/** What buffers of every element type share. B is the buffer's own class, and A that of its array. */
abstract class TypedBuffer<B extends TypedBuffer<B, A>, A> extends Buffer implements Comparable<B> {
  // The elements lie in one of these two, from `offset` on.
  A array;
  ByteBuffer viewed;
  int offset;
  boolean readOnly;
  boolean direct;

  /** A new buffer of this type, without elements. */
  abstract B blank();

  abstract String typeName();

  abstract int compareElement(int index, B other, int otherIndex);

  abstract int hashElement(int index);

  abstract void copyOut(int index, A target, int targetIndex);

  abstract void copyIn(int index, A source, int sourceIndex);

  abstract A newArray(int length);

  abstract int lengthOf(A elements);

  public B position(int newPosition) {
    checkWithin("newPosition", newPosition, "limit", limit);
    if (mark > newPosition) mark = -1;
    position = newPosition;
    return (B) this;
  }

  public B limit(int newLimit) {
    checkWithin("newLimit", newLimit, "capacity", capacity);
    limit = newLimit;
    return position(Math.min(position, limit));
  }

  public B mark() {
    mark = position;
    return (B) this;
  }

  public B reset() {
    if (mark < 0) throw new InvalidMarkException();
    return position(mark);
  }

  public B clear() {
    limit = capacity;
    return rewind();
  }

  public B flip() {
    limit = position;
    return rewind();
  }

  public B rewind() {
    mark = -1;
    return position(0);
  }

  public B slice() {
    return slice(position, remaining());
  }

  public B slice(int index, int length) {
    return part(Objects.checkFromIndexSize(index, length, limit), length);
  }

  public B duplicate() {
    B copy = part(0, capacity).limit(limit).position(position);
    copy.mark = mark;
    return copy;
  }

  public B asReadOnlyBuffer() {
    B copy = duplicate();
    copy.readOnly = true;
    return copy;
  }

  public B compact() {
    int count = remaining();
    put(0, (B) this, position, count);
    return clear().position(count);
  }

  public B get(A target) {
    return get(target, 0, lengthOf(target));
  }

  public B get(A target, int start, int length) {
    Objects.checkFromIndexSize(start, length, lengthOf(target));
    return get(take(length), target, start, length);
  }

  public B get(int index, A target) {
    return get(index, target, 0, lengthOf(target));
  }

  public B get(int index, A target, int start, int length) {
    Objects.checkFromIndexSize(index, length, limit);
    Objects.checkFromIndexSize(start, length, lengthOf(target));
    if (array != null) System.arraycopy(array, offset + index, target, start, length);
    for (int i = 0; array == null && i < length; i++) copyOut(index + i, target, start + i);
    return (B) this;
  }

  public B put(A source) {
    return put(source, 0, lengthOf(source));
  }

  public B put(A source, int start, int length) {
    Objects.checkFromIndexSize(start, length, lengthOf(source));
    return put(reserve(length), source, start, length);
  }

  public B put(int index, A source) {
    return put(index, source, 0, lengthOf(source));
  }

  public B put(int index, A source, int start, int length) {
    checkWritable();
    Objects.checkFromIndexSize(index, length, limit);
    Objects.checkFromIndexSize(start, length, lengthOf(source));
    if (array != null) System.arraycopy(source, start, array, offset + index, length);
    for (int i = 0; array == null && i < length; i++) copyIn(index + i, source, start + i);
    return (B) this;
  }

  public B put(B source) {
    if (source == this) throw new IllegalArgumentException("The source buffer is this buffer");
    int count = source.remaining();
    return put(reserve(count), source, source.take(count), count);
  }

  public B put(int index, B source, int start, int length) {
    A copy = newArray(length);
    source.get(start, copy);
    return put(index, copy);
  }

  public boolean isReadOnly() {
    return readOnly;
  }

  public boolean isDirect() {
    return direct;
  }

  public boolean hasArray() {
    return array != null && !readOnly && !direct;
  }

  public A array() {
    if (array == null || direct) throw new UnsupportedOperationException();
    checkWritable();
    return array;
  }

  public int arrayOffset() {
    array();
    return offset;
  }

  public ByteOrder order() {
    return viewed == null ? ByteOrder.nativeOrder() : viewed.order();
  }

  public int mismatch(B other) {
    int common = Math.min(remaining(), other.remaining());
    for (int i = 0; i < common; i++) {
      if (compareElement(position + i, other, other.position + i) != 0) return i;
    }
    return remaining() == other.remaining() ? -1 : common;
  }

  public int compareTo(B other) {
    int at = mismatch(other);
    if (at < 0 || at == remaining() || at == other.remaining()) return remaining() - other.remaining();
    return compareElement(position + at, other, other.position + at);
  }

  public boolean equals(Object other) {
    return other != null && other.getClass() == getClass() && mismatch((B) other) < 0;
  }

  public int hashCode() {
    int hash = 1;
    for (int i = limit - 1; i >= position; i--) hash = 31 * hash + hashElement(i);
    return hash;
  }

  public String toString() {
    String name = viewed != null ? "ByteBufferAs" + typeName() : (direct ? "Direct" : "Heap") + typeName();
    String order = viewed == null ? "" : order() == ByteOrder.BIG_ENDIAN ? "B" : "L";
    return "java.nio." + name + (readOnly ? "R" : "") + order + "[pos=" + position + " lim=" + limit + " cap="
        + capacity + "]";
  }

  final B allocated(int size) {
    if (size < 0) throw new IllegalArgumentException("capacity < 0: (" + size + " < 0)");
    return over(newArray(size), 0, size);
  }

  final B over(A elements, int start, int length) {
    array = elements;
    capacity = lengthOf(elements);
    if (start < 0 || length < 0 || length > capacity - start) throw new IndexOutOfBoundsException();
    position = start;
    limit = start + length;
    return (B) this;
  }

  final B viewing(ByteBuffer bytes, int width) {
    viewed = bytes.slice().order(bytes.order());
    readOnly = bytes.readOnly;
    direct = bytes.direct;
    limit = capacity = bytes.remaining() / width;
    return (B) this;
  }

  /** These two move the position on, and return where it was. */
  final int take(int count) {
    if (count > limit - position) throw new BufferUnderflowException();
    position += count;
    return position - count;
  }

  final int reserve(int count) {
    checkWritable();
    if (count > limit - position) throw new BufferOverflowException();
    return take(count);
  }

  /** These two return the place in the array or view. */
  final int readable(int index, int count) {
    if (index < 0 || count > limit - index) throw new IndexOutOfBoundsException();
    return offset + index;
  }

  final int writable(int index, int count) {
    checkWritable();
    return readable(index, count);
  }

  private void checkWritable() {
    if (readOnly) throw new ReadOnlyBufferException();
  }

  private B part(int start, int length) {
    B part = blank();
    part.array = array;
    part.viewed = viewed;
    part.offset = offset + start;
    part.readOnly = readOnly;
    part.direct = direct;
    part.limit = part.capacity = length;
    return part;
  }

  private static void checkWithin(String name, int value, String boundName, int bound) {
    if (value > bound)
      throw new IllegalArgumentException(name + " > " + boundName + ": (" + value + " > " + bound + ")");
    if (value < 0) throw new IllegalArgumentException(name + " < 0: (" + value + " < 0)");
  }
}
