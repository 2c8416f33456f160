package java.math;

/** Arithmetic on integers held as two's complement words, least significant first. Results may have spare words. */
final class Words {
  private Words() {}

  static native int[] add(int[] first, int[] second);

  static native int[] subtract(int[] first, int[] second);

  static native int[] multiply(int[] first, int[] second);

  static native int[] divide(int[] dividend, int[] nonZero);

  static native int[] remainder(int[] dividend, int[] nonZero);

  static native int[] shiftLeft(int[] value, int bits);

  // These take no negative operands.

  static native int[] shiftRight(int[] value, int bits);

  static native int[] gcd(int[] first, int[] second);

  static native int[] pow(int[] base, int exponent);

  static native int[] modPow(int[] base, int[] exponent, int[] modulus);

  static native int[] sqrt(int[] value);

  static native String digits(int[] nonZero, int radix);

  /** Beyond the last word, the sign repeats. */
  static int at(int[] words, int index) {
    return index < words.length ? words[index] : words[words.length - 1] >> 31;
  }

  /** From big-endian bytes, before which `fill` (0 or -1) repeats. */
  static int[] fromBytes(byte[] bytes, int offset, int length, int fill) {
    int[] words = new int[length / 4 + 1];
    for (int place = 0; place < 4 * words.length; place++) {
      int value = place < length ? bytes[offset + length - 1 - place] : fill;
      words[place / 4] |= (value & 0xFF) << 8 * (place % 4);
    }
    return words;
  }
}
