package org.apache.commons.lang3.tuple;

import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.builder.CompareToBuilder;

/** Two values, which also serve as a map entry. */
public abstract class Pair<L, R> implements Map.Entry<L, R>, Comparable<Pair<L, R>>, Serializable {
  public static <L, R> Pair<L, R> of(L left, R right) { return new ImmutablePair<>(left, right); }
  public static <L, R> Pair<L, R> of(Map.Entry<L, R> entry) { return ImmutablePair.of(entry); }

  public abstract L getLeft();
  public abstract R getRight();
  public final L getKey() { return getLeft(); }
  public R getValue() { return getRight(); }
  public int hashCode() { return Objects.hashCode(getLeft()) ^ Objects.hashCode(getRight()); }
  public String toString() { return "(" + getLeft() + "," + getRight() + ")"; }
  public String toString(String format) { return String.format(format, getLeft(), getRight()); }

  public int compareTo(Pair<L, R> other) {
    return new CompareToBuilder()
        .append(getLeft(), other.getLeft())
        .append(getRight(), other.getRight())
        .toComparison();
  }

  public boolean equals(Object other) {
    return other instanceof Map.Entry<?, ?> entry && Objects.equals(getLeft(), entry.getKey())
        && Objects.equals(getRight(), entry.getValue());
  }
}
