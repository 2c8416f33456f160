package org.apache.commons.lang3.tuple;

import java.util.Map;

/** A Pair whose values can be replaced. */
public class MutablePair<L, R> extends Pair<L, R> {
  public L left;
  public R right;

  public MutablePair() {}

  public MutablePair(L left, R right) {
    this.left = left;
    this.right = right;
  }

  public static <L, R> MutablePair<L, R> of(L left, R right) { return new MutablePair<>(left, right); }

  public static <L, R> MutablePair<L, R> of(Map.Entry<L, R> entry) {
    return entry == null ? new MutablePair<>(null, null) : new MutablePair<>(entry.getKey(), entry.getValue());
  }

  public L getLeft() { return left; }
  public void setLeft(L left) { this.left = left; }
  public R getRight() { return right; }
  public void setRight(R right) { this.right = right; }

  public R setValue(R value) {
    R old = right;
    right = value;
    return old;
  }
}
