package java.lang.reflect;

/** Carries primitives between their boxes and the VM, which takes each as the 64 bits of a register. */
final class Values {
  /** The numeric types, narrowest first. A char widens as a short does, but neither to the other. */
  private static final Class<?>[] WIDENING = {
    byte.class, short.class, int.class, long.class, float.class, double.class
  };

  private Values() {}

  /** Whether a variable of the type can take the value, after unboxing and widening. */
  static boolean fits(Object value, Class<?> type) {
    if (!type.isPrimitive()) return value == null || type.isInstance(value);
    if (value instanceof Boolean) return type == boolean.class;
    if (value instanceof Character) return type == char.class || rank(type) > rank(short.class);
    int rank = rank(numericTypeOf(value));
    return rank >= 0 && rank <= rank(type);
  }

  private static Class<?> numericTypeOf(Object value) {
    if (value instanceof Integer) return int.class;
    if (value instanceof Long) return long.class;
    if (value instanceof Double) return double.class;
    if (value instanceof Float) return float.class;
    if (value instanceof Short) return short.class;
    return value instanceof Byte ? byte.class : null;
  }

  private static int rank(Class<?> type) {
    int rank = WIDENING.length - 1;
    while (rank >= 0 && WIDENING[rank] != type) rank--;
    return rank;
  }

  /** Requires a value that fits the primitive type. */
  static long toBits(Object value, Class<?> type) {
    if (value instanceof Boolean truth) return truth ? 1 : 0;
    Number number = value instanceof Character letter ? Integer.valueOf(letter.charValue()) : (Number) value;
    if (type == double.class) return Double.doubleToRawLongBits(number.doubleValue());
    if (type == float.class) return Float.floatToRawIntBits(number.floatValue());
    return number.longValue();
  }

  /** Null for void. */
  static Object fromBits(long bits, Class<?> type) {
    if (type == int.class) return (int) bits;
    if (type == long.class) return bits;
    if (type == double.class) return Double.longBitsToDouble(bits);
    if (type == float.class) return Float.intBitsToFloat((int) bits);
    if (type == boolean.class) return (byte) bits != 0;
    if (type == char.class) return (char) bits;
    if (type == short.class) return (short) bits;
    if (type == byte.class) return (byte) bits;
    return null;
  }

  /** The box of the primitive type that holds the value, which must fit it. */
  static Object widen(Object value, Class<?> type) {
    return fromBits(toBits(value, type), type);
  }
}
