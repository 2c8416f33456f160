package com.google.common.base;

import java.io.Serializable;
import java.util.Collections;
import java.util.Set;

/** A value that is not null, or nothing. */
public final class Optional<T> implements Serializable {
  private static final Optional<Object> ABSENT = new Optional<>(null);

  private final T value;

  private Optional(T value) {
    this.value = value;
  }

  public static <T> Optional<T> absent() {
    return (Optional<T>) ABSENT;
  }

  public static <T> Optional<T> of(T value) {
    return new Optional<>(Preconditions.checkNotNull(value));
  }

  public static <T> Optional<T> fromNullable(T value) {
    return value == null ? absent() : of(value);
  }

  public static <T> Optional<T> fromJavaUtil(java.util.Optional<T> other) {
    return other == null ? null : fromNullable(other.orElse(null));
  }

  public java.util.Optional<T> toJavaUtil() {
    return java.util.Optional.ofNullable(value);
  }

  public boolean isPresent() {
    return value != null;
  }

  public T get() {
    Preconditions.checkState(value != null, "Optional.get() cannot be called on an absent value");
    return value;
  }

  public T or(T defaultValue) {
    Preconditions.checkNotNull(defaultValue, "use Optional.orNull() instead of Optional.or(null)");
    return value != null ? value : defaultValue;
  }

  public Optional<T> or(Optional<? extends T> secondChoice) {
    return value != null ? this : (Optional<T>) secondChoice;
  }

  public T or(Supplier<? extends T> supplier) {
    return value != null ? value : or(supplier.get());
  }

  public T orNull() {
    return value;
  }

  public Set<T> asSet() {
    return value == null ? Collections.emptySet() : Collections.singleton(value);
  }

  public <V> Optional<V> transform(Function<? super T, V> function) {
    return value == null ? absent() : of(function.apply(value));
  }

  public boolean equals(Object other) {
    return other instanceof Optional<?> that && Objects.equal(value, that.value);
  }

  public int hashCode() {
    return value == null ? 0x79a31aac : 0x598df91c + value.hashCode();
  }

  public String toString() {
    return value == null ? "Optional.absent()" : "Optional.of(" + value + ")";
  }
}
