package shufflelab.stream;

import java.util.Collections;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;

/** A collector made of its parts. */
public record Recipe<T, A, R>(
    Supplier<A> supplier,
    BiConsumer<A, T> accumulator,
    BinaryOperator<A> combiner,
    Function<A, R> finisher,
    Set<Collector.Characteristics> characteristics)
    implements Collector<T, A, R> {
  /** A collector for sequential streams, which never combine containers. */
  public static <T, A, R> Collector<T, A, R> of(
      Supplier<A> supplier, BiConsumer<A, T> accumulator, Function<A, R> finisher) {
    BinaryOperator<A> refusal = (first, second) -> {
      throw new UnsupportedOperationException("Collector.combiner() is not supported for the standard collectors");
    };
    return new Recipe<T, A, R>(
        supplier, accumulator, refusal, finisher, Collections.<Collector.Characteristics>emptySet());
  }

  public static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator) {
    return Recipe.<T, R, R>of(supplier, accumulator, container -> container);
  }
}
