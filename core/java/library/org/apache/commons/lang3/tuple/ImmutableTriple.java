package org.apache.commons.lang3.tuple;

/** A Triple whose values cannot be replaced. */
public class ImmutableTriple<L, M, R> extends Triple<L, M, R> {
  public final L left;
  public final M middle;
  public final R right;

  public ImmutableTriple(L left, M middle, R right) {
    this.left = left;
    this.middle = middle;
    this.right = right;
  }

  public static <L, M, R> ImmutableTriple<L, M, R> of(L left, M middle, R right) {
    return new ImmutableTriple<>(left, middle, right);
  }

  public L getLeft() { return left; }
  public M getMiddle() { return middle; }
  public R getRight() { return right; }
}
