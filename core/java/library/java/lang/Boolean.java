package java.lang;

import java.io.Serializable;

/** A boolean as an object. */
public final class Boolean implements Serializable, Comparable<Boolean> {
  public static final Boolean TRUE = new Boolean(true);
  public static final Boolean FALSE = new Boolean(false);
  public static final Class<Boolean> TYPE = boolean.class;

  private final boolean value;

  public Boolean(boolean value) { this.value = value; }
  public Boolean(String text) { this(parseBoolean(text)); }

  public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
  public static Boolean valueOf(String text) { return valueOf(parseBoolean(text)); }
  public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
  public static boolean getBoolean(String property) { return parseBoolean(Integers.property(property)); }
  public static String toString(boolean value) { return String.valueOf(value); }
  public static int hashCode(boolean value) { return value ? 1231 : 1237; }
  public static int compare(boolean x, boolean y) { return x == y ? 0 : x ? 1 : -1; }
  public static boolean logicalAnd(boolean a, boolean b) { return a && b; }
  public static boolean logicalOr(boolean a, boolean b) { return a || b; }
  public static boolean logicalXor(boolean a, boolean b) { return a != b; }

  public boolean booleanValue() { return value; }
  public int compareTo(Boolean other) { return compare(value, other.value); }
  public boolean equals(Object other) { return other instanceof Boolean box && value == box.value; }
  public int hashCode() { return hashCode(value); }
  public String toString() { return String.valueOf(value); }
}
