package java.util.concurrent.atomic;

import java.io.Serializable;

/** A boolean that threads can share. */
public class AtomicBoolean implements Serializable {
  private boolean value;

  public AtomicBoolean() {}

  public AtomicBoolean(boolean initialValue) {
    value = initialValue;
  }

  public final boolean get() {
    return value;
  }

  public final void set(boolean newValue) {
    value = newValue;
  }

  public final void lazySet(boolean newValue) {
    value = newValue;
  }

  public final boolean getAndSet(boolean newValue) {
    boolean previous = value;
    value = newValue;
    return previous;
  }

  public final boolean compareAndSet(boolean expected, boolean newValue) {
    return compareAndExchange(expected, newValue) == expected;
  }

  public final boolean weakCompareAndSet(boolean expected, boolean newValue) {
    return compareAndSet(expected, newValue);
  }

  public final boolean compareAndExchange(boolean expected, boolean newValue) {
    return value == expected ? getAndSet(newValue) : value;
  }

  public String toString() {
    return String.valueOf(value);
  }
}
