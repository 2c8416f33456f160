package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A reference that threads can share. */
public class AtomicReference<V> implements Serializable {
  private V value;

  public AtomicReference() {}

  public AtomicReference(V initialValue) {
    value = initialValue;
  }

  public final V get() {
    return value;
  }

  public final void set(V newValue) {
    value = newValue;
  }

  public final void lazySet(V newValue) {
    value = newValue;
  }

  public final V getAndSet(V newValue) {
    V previous = value;
    value = newValue;
    return previous;
  }

  public final boolean compareAndSet(V expected, V newValue) {
    return compareAndExchange(expected, newValue) == expected;
  }

  public final boolean weakCompareAndSet(V expected, V newValue) {
    return compareAndSet(expected, newValue);
  }

  public final V compareAndExchange(V expected, V newValue) {
    return value == expected ? getAndSet(newValue) : value;
  }

  public final V getAndUpdate(UnaryOperator<V> function) {
    while (true) {
      V previous = value;
      V next = function.apply(previous);
      if (compareAndSet(previous, next)) return previous;
    }
  }

  public final V updateAndGet(UnaryOperator<V> function) {
    while (true) {
      V previous = value;
      V next = function.apply(previous);
      if (compareAndSet(previous, next)) return next;
    }
  }

  public final V getAndAccumulate(V operand, BinaryOperator<V> function) {
    return getAndUpdate(previous -> function.apply(previous, operand));
  }

  public final V accumulateAndGet(V operand, BinaryOperator<V> function) {
    return updateAndGet(previous -> function.apply(previous, operand));
  }

  public String toString() {
    return String.valueOf(value);
  }
}
