package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** An array of ints that threads can share. */
public class AtomicIntegerArray implements Serializable {
  private final int[] values;

  public AtomicIntegerArray(int length) {
    values = new int[length];
  }

  public AtomicIntegerArray(int[] initialValues) {
    values = initialValues.clone();
  }

  public final int length() {
    return values.length;
  }

  public final int get(int index) {
    return values[index];
  }

  public final void set(int index, int newValue) {
    values[index] = newValue;
  }

  public final void lazySet(int index, int newValue) {
    values[index] = newValue;
  }

  public final int getAndSet(int index, int newValue) {
    int previous = values[index];
    values[index] = newValue;
    return previous;
  }

  public final boolean compareAndSet(int index, int expected, int newValue) {
    return compareAndExchange(index, expected, newValue) == expected;
  }

  public final boolean weakCompareAndSet(int index, int expected, int newValue) {
    return compareAndSet(index, expected, newValue);
  }

  public final int compareAndExchange(int index, int expected, int newValue) {
    return values[index] == expected ? getAndSet(index, newValue) : values[index];
  }

  public final int getAndIncrement(int index) {
    return values[index]++;
  }

  public final int getAndDecrement(int index) {
    return values[index]--;
  }

  public final int incrementAndGet(int index) {
    return ++values[index];
  }

  public final int decrementAndGet(int index) {
    return --values[index];
  }

  public final int getAndAdd(int index, int delta) {
    return getAndSet(index, values[index] + delta);
  }

  public final int addAndGet(int index, int delta) {
    return values[index] += delta;
  }

  public final int getAndUpdate(int index, IntUnaryOperator function) {
    while (true) {
      int previous = values[index];
      int next = function.applyAsInt(previous);
      if (compareAndSet(index, previous, next)) return previous;
    }
  }

  public final int updateAndGet(int index, IntUnaryOperator function) {
    while (true) {
      int previous = values[index];
      int next = function.applyAsInt(previous);
      if (compareAndSet(index, previous, next)) return next;
    }
  }

  public final int getAndAccumulate(int index, int operand, IntBinaryOperator function) {
    return getAndUpdate(index, previous -> function.applyAsInt(previous, operand));
  }

  public final int accumulateAndGet(int index, int operand, IntBinaryOperator function) {
    return updateAndGet(index, previous -> function.applyAsInt(previous, operand));
  }

  public String toString() {
    return Arrays.toString(values);
  }
}
