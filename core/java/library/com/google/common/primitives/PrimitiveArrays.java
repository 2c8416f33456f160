package com.google.common.primitives;

import com.google.common.base.Preconditions;
import java.lang.reflect.Array;

/** What Ints, Longs, Floats and Doubles do alike with arrays. */
final class PrimitiveArrays {
  private PrimitiveArrays() {}

  /** A is the class of the primitive array. */
  static <A> A concat(A[] arrays) {
    int length = 0;
    for (A array : arrays) length += Array.getLength(array);
    A all = (A) Array.newInstance(arrays.getClass().getComponentType().getComponentType(), length);
    int position = 0;
    for (A array : arrays) {
      System.arraycopy(array, 0, all, position, Array.getLength(array));
      position += Array.getLength(array);
    }
    return all;
  }

  static byte[] bigEndian(long value, int width) {
    byte[] bytes = new byte[width];
    for (int i = width - 1; i >= 0; i--, value >>= 8) bytes[i] = (byte) value;
    return bytes;
  }

  static long fromBigEndian(byte[] bytes, int width) {
    Preconditions.checkArgument(bytes.length >= width, "array too small: %s < %s", bytes.length, width);
    long value = 0;
    for (int i = 0; i < width; i++) value = value << 8 | bytes[i] & 0xFF;
    return value;
  }
}
