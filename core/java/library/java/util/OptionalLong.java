package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A long, or nothing. */
public final class OptionalLong {
  private static final OptionalLong EMPTY = new OptionalLong(null);

  private final Long value;

  private OptionalLong(Long value) {
    this.value = value;
  }

  public static OptionalLong empty() {
    return EMPTY;
  }

  public static OptionalLong of(long value) {
    return new OptionalLong(value);
  }

  public boolean isPresent() {
    return value != null;
  }

  public boolean isEmpty() {
    return value == null;
  }

  public long getAsLong() {
    return orElseThrow();
  }

  public long orElseThrow() {
    return Optional.ofNullable(value).get();
  }

  public <X extends Throwable> long orElseThrow(Supplier<? extends X> exception) throws X {
    if (value == null) throw exception.get();
    return value;
  }

  public long orElse(long other) {
    return value != null ? value : other;
  }

  public long orElseGet(LongSupplier other) {
    return value != null ? value : other.getAsLong();
  }

  public void ifPresent(LongConsumer action) {
    if (value != null) action.accept(value);
  }

  public void ifPresentOrElse(LongConsumer action, Runnable emptyAction) {
    if (value != null) action.accept(value);
    else emptyAction.run();
  }

  public LongStream stream() {
    return value != null ? LongStream.of(value.longValue()) : LongStream.empty();
  }

  public boolean equals(Object other) {
    return other instanceof OptionalLong optional && Objects.equals(value, optional.value);
  }

  public int hashCode() {
    return Objects.hashCode(value);
  }

  public String toString() {
    return value != null ? "OptionalLong[" + value + "]" : "OptionalLong.empty";
  }
}
