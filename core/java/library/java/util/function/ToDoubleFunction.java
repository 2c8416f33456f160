package java.util.function;

/** A function that gives a double. */
@FunctionalInterface
public interface ToDoubleFunction<T> {
  double applyAsDouble(T value);
}
