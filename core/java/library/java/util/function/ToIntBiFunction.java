package java.util.function;

/** A function of two values that gives an int. */
@FunctionalInterface
public interface ToIntBiFunction<T, U> {
  int applyAsInt(T first, U second);
}
