package org.apache.commons.lang3.tuple;

import java.util.Map;

/** A Pair whose values cannot be replaced. */
public class ImmutablePair<L, R> extends Pair<L, R> {
  public final L left;
  public final R right;

  public ImmutablePair(L left, R right) {
    this.left = left;
    this.right = right;
  }

  public static <L, R> ImmutablePair<L, R> of(L left, R right) { return new ImmutablePair<>(left, right); }

  public static <L, R> ImmutablePair<L, R> of(Map.Entry<L, R> entry) {
    return entry == null ? new ImmutablePair<>(null, null) : new ImmutablePair<>(entry.getKey(), entry.getValue());
  }

  public L getLeft() { return left; }
  public R getRight() { return right; }
  public R setValue(R value) { throw new UnsupportedOperationException(); }
}
