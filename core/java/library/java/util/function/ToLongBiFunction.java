package java.util.function;

/** A function of two values that gives a long. */
@FunctionalInterface
public interface ToLongBiFunction<T, U> {
  long applyAsLong(T first, U second);
}
