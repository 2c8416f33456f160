package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An int, or nothing. */
public final class OptionalInt {
  private static final OptionalInt EMPTY = new OptionalInt(null);

  private final Integer value;

  private OptionalInt(Integer value) {
    this.value = value;
  }

  public static OptionalInt empty() {
    return EMPTY;
  }

  public static OptionalInt of(int value) {
    return new OptionalInt(value);
  }

  public boolean isPresent() {
    return value != null;
  }

  public boolean isEmpty() {
    return value == null;
  }

  public int getAsInt() {
    return orElseThrow();
  }

  public int orElseThrow() {
    return Optional.ofNullable(value).get();
  }

  public <X extends Throwable> int orElseThrow(Supplier<? extends X> exception) throws X {
    if (value == null) throw exception.get();
    return value;
  }

  public int orElse(int other) {
    return value != null ? value : other;
  }

  public int orElseGet(IntSupplier other) {
    return value != null ? value : other.getAsInt();
  }

  public void ifPresent(IntConsumer action) {
    if (value != null) action.accept(value);
  }

  public void ifPresentOrElse(IntConsumer action, Runnable emptyAction) {
    if (value != null) action.accept(value);
    else emptyAction.run();
  }

  public IntStream stream() {
    return value != null ? IntStream.of(value.intValue()) : IntStream.empty();
  }

  public boolean equals(Object other) {
    return other instanceof OptionalInt optional && Objects.equals(value, optional.value);
  }

  public int hashCode() {
    return Objects.hashCode(value);
  }

  public String toString() {
    return value != null ? "OptionalInt[" + value + "]" : "OptionalInt.empty";
  }
}
