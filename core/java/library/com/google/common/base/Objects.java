package com.google.common.base;

import java.util.Arrays;

/** Equality and hashing that allow null. */
public final class Objects {
  private Objects() {}

  public static boolean equal(Object first, Object second) {
    return java.util.Objects.equals(first, second);
  }

  public static int hashCode(Object... parts) {
    return Arrays.hashCode(parts);
  }
}
