package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** An array of longs that threads can share. */
public class AtomicLongArray implements Serializable {
  private final long[] values;

  public AtomicLongArray(int length) {
    values = new long[length];
  }

  public AtomicLongArray(long[] initialValues) {
    values = initialValues.clone();
  }

  public final int length() {
    return values.length;
  }

  public final long get(int index) {
    return values[index];
  }

  public final void set(int index, long newValue) {
    values[index] = newValue;
  }

  public final void lazySet(int index, long newValue) {
    values[index] = newValue;
  }

  public final long getAndSet(int index, long newValue) {
    long previous = values[index];
    values[index] = newValue;
    return previous;
  }

  public final boolean compareAndSet(int index, long expected, long newValue) {
    return compareAndExchange(index, expected, newValue) == expected;
  }

  public final boolean weakCompareAndSet(int index, long expected, long newValue) {
    return compareAndSet(index, expected, newValue);
  }

  public final long compareAndExchange(int index, long expected, long newValue) {
    return values[index] == expected ? getAndSet(index, newValue) : values[index];
  }

  public final long getAndIncrement(int index) {
    return values[index]++;
  }

  public final long getAndDecrement(int index) {
    return values[index]--;
  }

  public final long incrementAndGet(int index) {
    return ++values[index];
  }

  public final long decrementAndGet(int index) {
    return --values[index];
  }

  public final long getAndAdd(int index, long delta) {
    return getAndSet(index, values[index] + delta);
  }

  public final long addAndGet(int index, long delta) {
    return values[index] += delta;
  }

  public final long getAndUpdate(int index, LongUnaryOperator function) {
    while (true) {
      long previous = values[index];
      long next = function.applyAsLong(previous);
      if (compareAndSet(index, previous, next)) return previous;
    }
  }

  public final long updateAndGet(int index, LongUnaryOperator function) {
    while (true) {
      long previous = values[index];
      long next = function.applyAsLong(previous);
      if (compareAndSet(index, previous, next)) return next;
    }
  }

  public final long getAndAccumulate(int index, long operand, LongBinaryOperator function) {
    return getAndUpdate(index, previous -> function.applyAsLong(previous, operand));
  }

  public final long accumulateAndGet(int index, long operand, LongBinaryOperator function) {
    return updateAndGet(index, previous -> function.applyAsLong(previous, operand));
  }

  public String toString() {
    return Arrays.toString(values);
  }
}
