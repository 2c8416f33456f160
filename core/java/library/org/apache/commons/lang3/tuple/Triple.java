package org.apache.commons.lang3.tuple;

import java.io.Serializable;
import java.util.Objects;
import org.apache.commons.lang3.builder.CompareToBuilder;

/** Three values. */
public abstract class Triple<L, M, R> implements Comparable<Triple<L, M, R>>, Serializable {
  public static <L, M, R> Triple<L, M, R> of(L left, M middle, R right) {
    return ImmutableTriple.of(left, middle, right);
  }

  public abstract L getLeft();
  public abstract M getMiddle();
  public abstract R getRight();

  public int hashCode() {
    return Objects.hashCode(getLeft()) ^ Objects.hashCode(getMiddle()) ^ Objects.hashCode(getRight());
  }

  public String toString() { return "(" + getLeft() + "," + getMiddle() + "," + getRight() + ")"; }
  public String toString(String format) { return String.format(format, getLeft(), getMiddle(), getRight()); }

  public int compareTo(Triple<L, M, R> other) {
    return new CompareToBuilder().append(getLeft(), other.getLeft()).append(getMiddle(), other.getMiddle())
        .append(getRight(), other.getRight()).toComparison();
  }

  public boolean equals(Object other) {
    return other instanceof Triple<?, ?, ?> triple && Objects.equals(getLeft(), triple.getLeft())
        && Objects.equals(getMiddle(), triple.getMiddle()) && Objects.equals(getRight(), triple.getRight());
  }
}
