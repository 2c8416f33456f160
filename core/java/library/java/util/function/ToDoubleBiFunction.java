package java.util.function;

/** A function of two values that gives a double. */
@FunctionalInterface
public interface ToDoubleBiFunction<T, U> {
  double applyAsDouble(T first, U second);
}
