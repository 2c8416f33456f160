package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** A double, or nothing. */
public final class OptionalDouble {
  private static final OptionalDouble EMPTY = new OptionalDouble(null);

  private final Double value;

  private OptionalDouble(Double value) {
    this.value = value;
  }

  public static OptionalDouble empty() {
    return EMPTY;
  }

  public static OptionalDouble of(double value) {
    return new OptionalDouble(value);
  }

  public boolean isPresent() {
    return value != null;
  }

  public boolean isEmpty() {
    return value == null;
  }

  public double getAsDouble() {
    return orElseThrow();
  }

  public double orElseThrow() {
    return Optional.ofNullable(value).get();
  }

  public <X extends Throwable> double orElseThrow(Supplier<? extends X> exception) throws X {
    if (value == null) throw exception.get();
    return value;
  }

  public double orElse(double other) {
    return value != null ? value : other;
  }

  public double orElseGet(DoubleSupplier other) {
    return value != null ? value : other.getAsDouble();
  }

  public void ifPresent(DoubleConsumer action) {
    if (value != null) action.accept(value);
  }

  public void ifPresentOrElse(DoubleConsumer action, Runnable emptyAction) {
    if (value != null) action.accept(value);
    else emptyAction.run();
  }

  public DoubleStream stream() {
    return value != null ? DoubleStream.of(value.doubleValue()) : DoubleStream.empty();
  }

  public boolean equals(Object other) {
    return other instanceof OptionalDouble optional && Objects.equals(value, optional.value);
  }

  public int hashCode() {
    return Objects.hashCode(value);
  }

  public String toString() {
    return value != null ? "OptionalDouble[" + value + "]" : "OptionalDouble.empty";
  }
}
