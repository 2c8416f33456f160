package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** An int that threads can share. */
public class AtomicInteger extends Number {
  private int value;

  public AtomicInteger() {}

  public AtomicInteger(int initialValue) {
    value = initialValue;
  }

  public final int get() {
    return value;
  }

  public final void set(int newValue) {
    value = newValue;
  }

  public final void lazySet(int newValue) {
    value = newValue;
  }

  public final int getAndSet(int newValue) {
    int previous = value;
    value = newValue;
    return previous;
  }

  public final boolean compareAndSet(int expected, int newValue) {
    return compareAndExchange(expected, newValue) == expected;
  }

  public final boolean weakCompareAndSet(int expected, int newValue) {
    return compareAndSet(expected, newValue);
  }

  public final int compareAndExchange(int expected, int newValue) {
    return value == expected ? getAndSet(newValue) : value;
  }

  public final int getAndIncrement() {
    return value++;
  }

  public final int getAndDecrement() {
    return value--;
  }

  public final int incrementAndGet() {
    return ++value;
  }

  public final int decrementAndGet() {
    return --value;
  }

  public final int getAndAdd(int delta) {
    return getAndSet(value + delta);
  }

  public final int addAndGet(int delta) {
    return value += delta;
  }

  public final int getAndUpdate(IntUnaryOperator function) {
    while (true) {
      int previous = value;
      int next = function.applyAsInt(previous);
      if (compareAndSet(previous, next)) return previous;
    }
  }

  public final int updateAndGet(IntUnaryOperator function) {
    while (true) {
      int previous = value;
      int next = function.applyAsInt(previous);
      if (compareAndSet(previous, next)) return next;
    }
  }

  public final int getAndAccumulate(int operand, IntBinaryOperator function) {
    return getAndUpdate(previous -> function.applyAsInt(previous, operand));
  }

  public final int accumulateAndGet(int operand, IntBinaryOperator function) {
    return updateAndGet(previous -> function.applyAsInt(previous, operand));
  }

  public int intValue() {
    return value;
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
