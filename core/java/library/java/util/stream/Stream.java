package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import shufflelab.stream.Pipeline;
import shufflelab.stream.Sources;

/** A lazy sequence of objects. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
  Stream<T> filter(Predicate<? super T> predicate);

  <R> Stream<R> map(Function<? super T, ? extends R> mapper);

  IntStream mapToInt(ToIntFunction<? super T> mapper);

  LongStream mapToLong(ToLongFunction<? super T> mapper);

  DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper);

  <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper);

  IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper);

  LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper);

  DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper);

  Stream<T> distinct();

  Stream<T> sorted();

  Stream<T> sorted(Comparator<? super T> comparator);

  Stream<T> peek(Consumer<? super T> action);

  Stream<T> limit(long maxSize);

  Stream<T> skip(long count);

  Stream<T> takeWhile(Predicate<? super T> predicate);

  Stream<T> dropWhile(Predicate<? super T> predicate);

  void forEach(Consumer<? super T> action);

  Object[] toArray();

  <A> A[] toArray(IntFunction<A[]> generator);

  List<T> toList();

  T reduce(T identity, BinaryOperator<T> accumulator);

  Optional<T> reduce(BinaryOperator<T> accumulator);

  <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner);

  <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner);

  <R, A> R collect(Collector<? super T, A, R> collector);

  long count();

  boolean anyMatch(Predicate<? super T> predicate);

  Optional<T> findFirst();

  default <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper) {
    return this.<R>flatMap(element -> {
      Builder<R> results = Stream.<R>builder();
      mapper.accept(element, results);
      return results.build();
    });
  }

  default void forEachOrdered(Consumer<? super T> action) {
    forEach(action);
  }

  default Optional<T> min(Comparator<? super T> comparator) {
    return reduce(BinaryOperator.<T>minBy(comparator));
  }

  default Optional<T> max(Comparator<? super T> comparator) {
    return reduce(BinaryOperator.<T>maxBy(comparator));
  }

  default boolean allMatch(Predicate<? super T> predicate) {
    return !anyMatch(element -> !predicate.test(element));
  }

  default boolean noneMatch(Predicate<? super T> predicate) {
    return !anyMatch(predicate);
  }

  default Optional<T> findAny() {
    return findFirst();
  }

  static <T> Stream<T> empty() {
    return Collections.<T>emptyList().stream();
  }

  static <T> Stream<T> of(T element) {
    return Collections.<T>singletonList(element).stream();
  }

  static <T> Stream<T> of(T... elements) {
    return Arrays.<T>stream(elements);
  }

  static <T> Stream<T> ofNullable(T element) {
    return element == null ? Stream.<T>empty() : Stream.<T>of(element);
  }

  static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
    return Stream.<T>iterate(seed, element -> true, next);
  }

  static <T> Stream<T> iterate(T seed, Predicate<? super T> hasNext, UnaryOperator<T> next) {
    return Pipeline.<T>from(Sources.<T>iterate(seed, hasNext, next));
  }

  static <T> Stream<T> generate(Supplier<? extends T> supplier) {
    return Pipeline.<T>from(Sources.generate(supplier));
  }

  static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
    return Pipeline.<T>concat(first, second);
  }

  static <T> Builder<T> builder() {
    return new Builder<T>() {
      private List<T> elements = new ArrayList<T>();

      public void accept(T element) {
        unbuilt().add(element);
      }

      public Stream<T> build() {
        Stream<T> stream = unbuilt().stream();
        elements = null;
        return stream;
      }

      private List<T> unbuilt() {
        if (elements == null) throw new IllegalStateException();
        return elements;
      }
    };
  }

  /** Gathers the elements for a stream. */
  interface Builder<T> extends Consumer<T> {
    Stream<T> build();

    default Builder<T> add(T element) {
      accept(element);
      return this;
    }
  }
}
