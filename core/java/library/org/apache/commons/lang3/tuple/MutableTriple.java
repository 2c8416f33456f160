package org.apache.commons.lang3.tuple;

/** A Triple whose values can be replaced. */
public class MutableTriple<L, M, R> extends Triple<L, M, R> {
  public L left;
  public M middle;
  public R right;

  public MutableTriple() {}

  public MutableTriple(L left, M middle, R right) {
    this.left = left;
    this.middle = middle;
    this.right = right;
  }

  public static <L, M, R> MutableTriple<L, M, R> of(L left, M middle, R right) {
    return new MutableTriple<>(left, middle, right);
  }

  public L getLeft() { return left; }
  public void setLeft(L left) { this.left = left; }
  public M getMiddle() { return middle; }
  public void setMiddle(M middle) { this.middle = middle; }
  public R getRight() { return right; }
  public void setRight(R right) { this.right = right; }
}
