package org.apache.commons.lang3;

import java.util.Collection;
import java.util.Map;

/** Checks of arguments. A null is a NullPointerException, and any other fault an IllegalArgumentException. */
public class Validate {
  public Validate() {}

  public static void isTrue(boolean holds) { isTrue(holds, "The validated expression is false"); }

  public static void isTrue(boolean holds, String message, long value) { isTrue(holds, message, (Object) value); }
  public static void isTrue(boolean holds, String message, double value) { isTrue(holds, message, (Object) value); }

  public static void isTrue(boolean holds, String message, Object... arguments) {
    if (!holds) throw new IllegalArgumentException(format(message, arguments));
  }

  public static <T> T notNull(T value) { return notNull(value, "The validated object is null"); }

  public static <T> T notNull(T value, String message, Object... arguments) {
    if (value == null) throw new NullPointerException(format(message, arguments));
    return value;
  }

  public static <T extends CharSequence> T notEmpty(T value) {
    return notEmpty(value, "The validated character sequence is empty");
  }

  public static <T extends CharSequence> T notEmpty(T value, String message, Object... arguments) {
    notNull(value, message, arguments);
    isTrue(value.length() > 0, message, arguments);
    return value;
  }

  public static <T extends Collection<?>> T notEmpty(T value) {
    return notEmpty(value, "The validated collection is empty");
  }

  public static <T extends Collection<?>> T notEmpty(T value, String message, Object... arguments) {
    notNull(value, message, arguments);
    isTrue(!value.isEmpty(), message, arguments);
    return value;
  }

  public static <T extends Map<?, ?>> T notEmpty(T value) {
    return notEmpty(value, "The validated map is empty");
  }

  public static <T extends Map<?, ?>> T notEmpty(T value, String message, Object... arguments) {
    notNull(value, message, arguments);
    isTrue(!value.isEmpty(), message, arguments);
    return value;
  }

  public static <T> T[] notEmpty(T[] value) {
    return notEmpty(value, "The validated array is empty");
  }

  public static <T> T[] notEmpty(T[] value, String message, Object... arguments) {
    notNull(value, message, arguments);
    isTrue(value.length > 0, message, arguments);
    return value;
  }

  public static <T extends CharSequence> T notBlank(T value) {
    return notBlank(value, "The validated character sequence is blank");
  }

  public static <T extends CharSequence> T notBlank(T value, String message, Object... arguments) {
    notNull(value, message, arguments);
    isTrue(StringUtils.isNotBlank(value), message, arguments);
    return value;
  }

  private static String format(String message, Object[] arguments) {
    return arguments == null || arguments.length == 0 ? message : String.format(message, arguments);
  }
}
