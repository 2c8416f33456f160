package com.google.common.collect;

import java.util.Comparator;

/** Compares field after field, until one differs. */
public final class ComparisonChain {
  private static final ComparisonChain TIED = new ComparisonChain(0);
  private static final ComparisonChain LESS = new ComparisonChain(-1);
  private static final ComparisonChain GREATER = new ComparisonChain(1);

  private final int result;

  private ComparisonChain(int result) {
    this.result = result;
  }

  public static ComparisonChain start() {
    return TIED;
  }

  public ComparisonChain compare(Comparable<?> left, Comparable<?> right) {
    return result != 0 ? this : of(((Comparable<Object>) left).compareTo(right));
  }

  public <T> ComparisonChain compare(T left, T right, Comparator<T> order) {
    return result != 0 ? this : of(order.compare(left, right));
  }

  public ComparisonChain compare(int left, int right) {
    return result != 0 || left == right ? this : left < right ? LESS : GREATER;
  }

  public ComparisonChain compare(long left, long right) {
    return result != 0 || left == right ? this : left < right ? LESS : GREATER;
  }

  public ComparisonChain compare(float left, float right) {
    return result != 0 ? this : of(Float.compare(left, right));
  }

  public ComparisonChain compare(double left, double right) {
    return result != 0 ? this : of(Double.compare(left, right));
  }

  @Deprecated
  public ComparisonChain compare(Boolean left, Boolean right) {
    return compareFalseFirst(left, right);
  }

  public ComparisonChain compareFalseFirst(boolean left, boolean right) {
    return result != 0 ? this : of(Boolean.compare(left, right));
  }

  public ComparisonChain compareTrueFirst(boolean left, boolean right) {
    return compareFalseFirst(right, left);
  }

  public int result() {
    return result;
  }

  private static ComparisonChain of(int order) {
    return order < 0 ? LESS : order > 0 ? GREATER : TIED;
  }
}
