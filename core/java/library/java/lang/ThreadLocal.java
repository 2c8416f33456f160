package java.lang;

import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** A variable of which each thread has its own. */
public class ThreadLocal<T> {
  public ThreadLocal() {}

  public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
    Objects.requireNonNull(supplier);
    return new ThreadLocal<S>() {
      protected S initialValue() {
        return supplier.get();
      }
    };
  }

  protected T initialValue() {
    return null;
  }

  public T get() {
    Map<ThreadLocal<?>, Object> locals = Thread.currentThread().locals();
    Object value = locals.get(this);
    if (value == null && !locals.containsKey(this)) {
      value = initialValue();
      locals.put(this, value);
    }
    return (T) value;
  }

  public void set(T value) {
    Thread.currentThread().locals().put(this, value);
  }

  public void remove() {
    Thread.currentThread().locals().remove(this);
  }
}
