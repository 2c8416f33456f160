package java.lang;

import java.io.Serializable;

/** The superclass of every enum. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
  // Compiled code sets these two before it calls a constant's constructor.
  private String name;
  private int ordinal;

  protected Enum() {}

  public static <T extends Enum<T>> T valueOf(Class<T> enumClass, String name) {
    T[] constants = enumClass.sharedEnumConstants();
    if (constants == null) throw new IllegalArgumentException(enumClass.getName() + " is not an enum class");
    if (name == null) throw new NullPointerException("Name is null");
    for (T constant : constants) {
      if (constant.name().equals(name)) return constant;
    }
    throw new IllegalArgumentException("No enum constant " + enumClass.getCanonicalName() + "." + name);
  }

  public final String name() {
    return name;
  }

  public final int ordinal() {
    return ordinal;
  }

  public String toString() {
    return name;
  }

  public final boolean equals(Object other) {
    return this == other;
  }

  public final int hashCode() {
    return System.identityHashCode(this);
  }

  protected final Object clone() throws CloneNotSupportedException {
    throw new CloneNotSupportedException();
  }

  public final int compareTo(E other) {
    if (other.getClass() != getClass() && other.getDeclaringClass() != getDeclaringClass()) {
      throw new ClassCastException();
    }
    return ordinal - other.ordinal();
  }

  public final Class<E> getDeclaringClass() {
    Class<?> type = getClass();
    return (Class<E>) (type.isEnum() ? type : type.getSuperclass());
  }
}
