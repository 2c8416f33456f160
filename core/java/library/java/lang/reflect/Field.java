package java.lang.reflect;

import java.util.Objects;

/** A field of a class. */
public final class Field extends AccessibleObject implements Member {
  private static final int ENUM = 0x4000;

  private Field() {}

  public Class<?> getDeclaringClass() {
    return owner;
  }

  public String getName() {
    return name;
  }

  public int getModifiers() {
    return flags & (Modifier.fieldModifiers() | ENUM);
  }

  public boolean isEnumConstant() {
    return (flags & ENUM) != 0;
  }

  public boolean isSynthetic() {
    return false;
  }

  public native Class<?> getType();

  public boolean equals(Object other) {
    return other instanceof Field that && address == that.address;
  }

  public int hashCode() {
    return owner.getName().hashCode() ^ name.hashCode();
  }

  public String toString() {
    return prefix(flags & Modifier.fieldModifiers()) + getType().getTypeName() + " " + qualifiedName();
  }

  public Object get(Object object) throws IllegalAccessException {
    if (!isReachable(object)) throw new IllegalArgumentException(cannot("get") + " on " + object.getClass().getName());
    return getType().isPrimitive() ? Values.fromBits(readBits(object), getType()) : readReference(object);
  }

  public void set(Object object, Object value) throws IllegalAccessException {
    if (!isReachable(object)) throw new IllegalArgumentException(cannotSet(object));
    boolean mayChangeFinal = isAccessible() && !Modifier.isStatic(flags) && !owner.isRecord() && !isLibrary();
    if (Modifier.isFinal(flags) && !mayChangeFinal) throw new IllegalAccessException(cannotSet(value));
    if (!Values.fits(value, getType())) throw new IllegalArgumentException(cannotSet(value));
    write(object, value, getType().isPrimitive() ? Values.toBits(value, getType()) : 0);
  }

  public boolean getBoolean(Object object) throws IllegalAccessException {
    return (Boolean) getAs(object, boolean.class);
  }

  public byte getByte(Object object) throws IllegalAccessException {
    return (Byte) getAs(object, byte.class);
  }

  public char getChar(Object object) throws IllegalAccessException {
    return (Character) getAs(object, char.class);
  }

  public short getShort(Object object) throws IllegalAccessException {
    return (Short) getAs(object, short.class);
  }

  public int getInt(Object object) throws IllegalAccessException {
    return (Integer) getAs(object, int.class);
  }

  public long getLong(Object object) throws IllegalAccessException {
    return (Long) getAs(object, long.class);
  }

  public float getFloat(Object object) throws IllegalAccessException {
    return (Float) getAs(object, float.class);
  }

  public double getDouble(Object object) throws IllegalAccessException {
    return (Double) getAs(object, double.class);
  }

  public void setBoolean(Object object, boolean value) throws IllegalAccessException {
    set(object, value);
  }

  public void setByte(Object object, byte value) throws IllegalAccessException {
    set(object, value);
  }

  public void setChar(Object object, char value) throws IllegalAccessException {
    set(object, value);
  }

  public void setShort(Object object, short value) throws IllegalAccessException {
    set(object, value);
  }

  public void setInt(Object object, int value) throws IllegalAccessException {
    set(object, value);
  }

  public void setLong(Object object, long value) throws IllegalAccessException {
    set(object, value);
  }

  public void setFloat(Object object, float value) throws IllegalAccessException {
    set(object, value);
  }

  public void setDouble(Object object, double value) throws IllegalAccessException {
    set(object, value);
  }

  private Object getAs(Object object, Class<?> type) throws IllegalAccessException {
    Object value = get(object);
    if (getType().isPrimitive() && Values.fits(value, type)) return Values.widen(value, type);
    throw new IllegalArgumentException("Attempt to get " + getType().getName() + " field \"" + qualifiedName()
        + "\" with illegal data type conversion to " + type);
  }

  /** Whether the object has this field. */
  private boolean isReachable(Object object) throws IllegalAccessException {
    checkAccess();
    return Modifier.isStatic(flags) || owner.isInstance(Objects.requireNonNull(object));
  }

  private String cannotSet(Object value) {
    return cannot("set") + " to " + (value == null ? "null value" : value.getClass().getName());
  }

  private String cannot(String verb) {
    String modifiers = prefix(flags & (Modifier.STATIC | Modifier.FINAL));
    return "Can not " + verb + " " + modifiers + getType().getName() + " field " + qualifiedName();
  }

  private String qualifiedName() {
    return owner.getName() + "." + name;
  }

  // These trust their callers to have checked the object's class and the value's.

  private native long readBits(Object object);

  private native Object readReference(Object object);

  private native void write(Object object, Object reference, long bits);

  private native boolean isLibrary();
}
