package java.util.function;

import java.util.Comparator;
import java.util.Objects;

/** Combines two values of one type into a third. */
@FunctionalInterface
public interface BinaryOperator<T> extends BiFunction<T, T, T> {
  static <T> BinaryOperator<T> minBy(Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    return (first, second) -> comparator.compare(first, second) <= 0 ? first : second;
  }

  static <T> BinaryOperator<T> maxBy(Comparator<? super T> comparator) {
    Objects.requireNonNull(comparator);
    return (first, second) -> comparator.compare(first, second) >= 0 ? first : second;
  }
}
