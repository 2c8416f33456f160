package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** A long that threads can share. */
public class AtomicLong extends Number {
  private long value;

  public AtomicLong() {}

  public AtomicLong(long initialValue) {
    value = initialValue;
  }

  public final long get() {
    return value;
  }

  public final void set(long newValue) {
    value = newValue;
  }

  public final void lazySet(long newValue) {
    value = newValue;
  }

  public final long getAndSet(long newValue) {
    long previous = value;
    value = newValue;
    return previous;
  }

  public final boolean compareAndSet(long expected, long newValue) {
    return compareAndExchange(expected, newValue) == expected;
  }

  public final boolean weakCompareAndSet(long expected, long newValue) {
    return compareAndSet(expected, newValue);
  }

  public final long compareAndExchange(long expected, long newValue) {
    return value == expected ? getAndSet(newValue) : value;
  }

  public final long getAndIncrement() {
    return value++;
  }

  public final long getAndDecrement() {
    return value--;
  }

  public final long incrementAndGet() {
    return ++value;
  }

  public final long decrementAndGet() {
    return --value;
  }

  public final long getAndAdd(long delta) {
    return getAndSet(value + delta);
  }

  public final long addAndGet(long delta) {
    return value += delta;
  }

  public final long getAndUpdate(LongUnaryOperator function) {
    while (true) {
      long previous = value;
      long next = function.applyAsLong(previous);
      if (compareAndSet(previous, next)) return previous;
    }
  }

  public final long updateAndGet(LongUnaryOperator function) {
    while (true) {
      long previous = value;
      long next = function.applyAsLong(previous);
      if (compareAndSet(previous, next)) return next;
    }
  }

  public final long getAndAccumulate(long operand, LongBinaryOperator function) {
    return getAndUpdate(previous -> function.applyAsLong(previous, operand));
  }

  public final long accumulateAndGet(long operand, LongBinaryOperator function) {
    return updateAndGet(previous -> function.applyAsLong(previous, operand));
  }

  public int intValue() {
    return (int) value;
  }

  public long longValue() {
    return value;
  }

  public float floatValue() {
    return value;
  }

  public double doubleValue() {
    return value;
  }

  public String toString() {
    return String.valueOf(value);
  }
}
