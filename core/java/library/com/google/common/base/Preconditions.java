package com.google.common.base;

/** Checks of arguments and state. Templates are those of Strings.lenientFormat. */
public final class Preconditions {
  private Preconditions() {}

  public static void checkArgument(boolean holds) {
    if (!holds) throw new IllegalArgumentException();
  }

  public static void checkArgument(boolean holds, Object message) {
    if (!holds) throw new IllegalArgumentException(String.valueOf(message));
  }

  public static void checkArgument(boolean holds, String template, Object... arguments) {
    if (!holds) throw new IllegalArgumentException(Strings.lenientFormat(template, arguments));
  }

  public static void checkState(boolean holds) {
    if (!holds) throw new IllegalStateException();
  }

  public static void checkState(boolean holds, Object message) {
    if (!holds) throw new IllegalStateException(String.valueOf(message));
  }

  public static void checkState(boolean holds, String template, Object... arguments) {
    if (!holds) throw new IllegalStateException(Strings.lenientFormat(template, arguments));
  }

  public static <T> T checkNotNull(T value) {
    if (value == null) throw new NullPointerException();
    return value;
  }

  public static <T> T checkNotNull(T value, Object message) {
    if (value == null) throw new NullPointerException(String.valueOf(message));
    return value;
  }

  public static <T> T checkNotNull(T value, String template, Object... arguments) {
    if (value == null) throw new NullPointerException(Strings.lenientFormat(template, arguments));
    return value;
  }

  // With these, a single array or null is one argument of the template.

  public static void checkArgument(boolean holds, String template, Object argument) {
    if (!holds) checkArgument(false, template, new Object[] {argument});
  }

  public static void checkState(boolean holds, String template, Object argument) {
    if (!holds) checkState(false, template, new Object[] {argument});
  }

  public static <T> T checkNotNull(T value, String template, Object argument) {
    return value != null ? value : checkNotNull(value, template, new Object[] {argument});
  }

  public static int checkElementIndex(int index, int size) {
    return checkElementIndex(index, size, "index");
  }

  public static int checkElementIndex(int index, int size, String name) {
    if (index < 0 || index >= size) throw badIndex(index, size, name, "be less");
    return index;
  }

  public static int checkPositionIndex(int index, int size) {
    return checkPositionIndex(index, size, "index");
  }

  public static int checkPositionIndex(int index, int size, String name) {
    if (index < 0 || index > size) throw badIndex(index, size, name, "not be greater");
    return index;
  }

  public static void checkPositionIndexes(int start, int end, int size) {
    if (checkPositionIndex(start, size, "start index") > checkPositionIndex(end, size, "end index")) {
      throw new IndexOutOfBoundsException("end index (" + end + ") must not be less than start index (" + start + ")");
    }
  }

  private static RuntimeException badIndex(int index, int size, String name, String relation) {
    if (index >= 0 && size < 0) return new IllegalArgumentException("negative size: " + size);
    String rule = index < 0 ? "not be negative" : relation + " than size (" + size + ")";
    return new IndexOutOfBoundsException(name + " (" + index + ") must " + rule);
  }
}
