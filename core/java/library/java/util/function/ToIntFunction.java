package java.util.function;

/** A function that gives an int. */
@FunctionalInterface
public interface ToIntFunction<T> {
  int applyAsInt(T value);
}
