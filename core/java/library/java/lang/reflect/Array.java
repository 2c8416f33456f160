package java.lang.reflect;

/** Makes and uses arrays whose type is known only at run time. */
public final class Array {
  private Array() {}

  public static native Object newInstance(Class<?> componentType, int length);

  public static Object newInstance(Class<?> componentType, int... dimensions) {
    if (dimensions.length == 0) throw new IllegalArgumentException("Empty dimensions array.");
    Class<?> type = componentType;
    for (int i = 1; i < dimensions.length; i++) type = type.arrayType();
    return nest(type, dimensions, 0);
  }

  private static Object nest(Class<?> componentType, int[] dimensions, int depth) {
    Object array = newInstance(componentType, dimensions[depth]);
    for (int i = 0; depth + 1 < dimensions.length && i < dimensions[depth]; i++) {
      ((Object[]) array)[i] = nest(componentType.getComponentType(), dimensions, depth + 1);
    }
    return array;
  }

  public static native int getLength(Object array);

  public static Object get(Object array, int index) {
    Class<?> type = componentAt(array, index);
    return type.isPrimitive() ? Values.fromBits(readBits(array, index), type) : ((Object[]) array)[index];
  }

  public static void set(Object array, int index, Object value) {
    Class<?> type = componentAt(array, index);
    if (!Values.fits(value, type)) {
      throw new IllegalArgumentException(type.isPrimitive() ? "argument type mismatch" : "array element type mismatch");
    }
    if (type.isPrimitive()) {
      writeBits(array, index, Values.toBits(value, type));
    } else {
      ((Object[]) array)[index] = value;
    }
  }

  public static boolean getBoolean(Object array, int index) {
    return (Boolean) getAs(array, index, boolean.class);
  }

  public static byte getByte(Object array, int index) {
    return (Byte) getAs(array, index, byte.class);
  }

  public static char getChar(Object array, int index) {
    return (Character) getAs(array, index, char.class);
  }

  public static short getShort(Object array, int index) {
    return (Short) getAs(array, index, short.class);
  }

  public static int getInt(Object array, int index) {
    return (Integer) getAs(array, index, int.class);
  }

  public static long getLong(Object array, int index) {
    return (Long) getAs(array, index, long.class);
  }

  public static float getFloat(Object array, int index) {
    return (Float) getAs(array, index, float.class);
  }

  public static double getDouble(Object array, int index) {
    return (Double) getAs(array, index, double.class);
  }

  public static void setBoolean(Object array, int index, boolean value) {
    set(array, index, value);
  }

  public static void setByte(Object array, int index, byte value) {
    set(array, index, value);
  }

  public static void setChar(Object array, int index, char value) {
    set(array, index, value);
  }

  public static void setShort(Object array, int index, short value) {
    set(array, index, value);
  }

  public static void setInt(Object array, int index, int value) {
    set(array, index, value);
  }

  public static void setLong(Object array, int index, long value) {
    set(array, index, value);
  }

  public static void setFloat(Object array, int index, float value) {
    set(array, index, value);
  }

  public static void setDouble(Object array, int index, double value) {
    set(array, index, value);
  }

  private static Object getAs(Object array, int index, Class<?> type) {
    if (array instanceof Object[]) throw new IllegalArgumentException("Argument is not an array of primitive type");
    Object value = get(array, index);
    if (!Values.fits(value, type)) throw new IllegalArgumentException("argument type mismatch");
    return Values.widen(value, type);
  }

  private static Class<?> componentAt(Object array, int index) {
    if (index >= getLength(array) || index < 0) throw new ArrayIndexOutOfBoundsException();
    return array.getClass().getComponentType();
  }

  // These trust their callers to have checked the array and the index.

  private static native long readBits(Object array, int index);

  private static native void writeBits(Object array, int index, long bits);
}
