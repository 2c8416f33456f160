package java.util.stream;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import shufflelab.stream.Recipe;

/** A recipe for gathering a stream's elements into a container A, and finishing that into a result R. */
public interface Collector<T, A, R> {
  /** What a stream may assume about a collector. */
  enum Characteristics {
    CONCURRENT,
    UNORDERED,
    IDENTITY_FINISH
  }

  Supplier<A> supplier();

  BiConsumer<A, T> accumulator();

  BinaryOperator<A> combiner();

  Function<A, R> finisher();

  Set<Characteristics> characteristics();

  static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator, BinaryOperator<R> combiner,
      Characteristics... characteristics) {
    Set<Characteristics> all = new LinkedHashSet<Characteristics>(Arrays.<Characteristics>asList(characteristics));
    all.add(Characteristics.IDENTITY_FINISH);
    return new Recipe<T, R, R>(
        supplier, accumulator, combiner, container -> container, Set.<Characteristics>copyOf(all));
  }

  static <T, A, R> Collector<T, A, R> of(
      Supplier<A> supplier,
      BiConsumer<A, T> accumulator,
      BinaryOperator<A> combiner,
      Function<A, R> finisher,
      Characteristics... characteristics) {
    Set<Characteristics> all = Set.<Characteristics>copyOf(Arrays.<Characteristics>asList(characteristics));
    return new Recipe<T, A, R>(supplier, accumulator, combiner, finisher, all);
  }
}
