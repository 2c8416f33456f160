package java.util.function;

/** A function that gives a long. */
@FunctionalInterface
public interface ToLongFunction<T> {
  long applyAsLong(T value);
}
