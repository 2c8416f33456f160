package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import shufflelab.stream.Recipe;
import shufflelab.util.ReadOnlyMap;

/** The standard collectors. */
public final class Collectors {
  private Collectors() {}

  public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
    return Recipe.<T, C>of(factory, (collection, element) -> collection.add(element));
  }

  public static <T> Collector<T, ?, List<T>> toList() {
    return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>());
  }

  public static <T> Collector<T, ?, Set<T>> toSet() {
    return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>());
  }

  public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
    return collectingAndThen(Collectors.<T>toList(), list -> List.<T>copyOf(list));
  }

  public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
    return collectingAndThen(Collectors.<T>toList(), list -> Set.<T>copyOf(list));
  }

  public static Collector<CharSequence, ?, String> joining() {
    return joining("");
  }

  public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
    return joining(delimiter, "", "");
  }

  public static Collector<CharSequence, ?, String> joining(
      CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    return Recipe.<CharSequence, StringJoiner, String>of(() ->
                                                             new StringJoiner(delimiter, prefix, suffix),
        (joiner, text) -> joiner.add(text), joiner -> joiner.toString());
  }

  public static <T, U, A, R> Collector<T, ?, R> mapping(
      Function<? super T, ? extends U> mapper, Collector<? super U, A, R> downstream) {
    BiConsumer<A, ? super U> next = downstream.accumulator();
    return Collectors.<T, A, R>feeding(
        downstream, (container, element) -> next.accept(container, mapper.apply(element)));
  }

  public static <T, U, A, R> Collector<T, ?, R> flatMapping(
      Function<? super T, ? extends Stream<? extends U>> mapper, Collector<? super U, A, R> downstream) {
    BiConsumer<A, ? super U> next = downstream.accumulator();
    return Collectors.<T, A, R>feeding(downstream, (container, element) -> {
      try (Stream<? extends U> parts = mapper.apply(element)) {
        if (parts != null) parts.forEach(part -> next.accept(container, part));
      }
    });
  }

  public static <T, A, R> Collector<T, ?, R> filtering(
      Predicate<? super T> predicate, Collector<? super T, A, R> downstream) {
    BiConsumer<A, ? super T> next = downstream.accumulator();
    return Collectors.<T, A, R>feeding(downstream, (container, element) -> {
      if (predicate.test(element)) next.accept(container, element);
    });
  }

  public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(
      Collector<T, A, R> downstream, Function<R, RR> finisher) {
    return Recipe.<T, A, RR>of(downstream.supplier(), downstream.accumulator(),
        container -> finisher.apply(downstream.finisher().apply(container)));
  }

  public static <T> Collector<T, ?, Long> counting() {
    return Recipe.<T, long[], Long>of(() -> new long[1], (count, element) -> count[0]++, count -> count[0]);
  }

  public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> comparator) {
    return Collectors.<T>reducing(BinaryOperator.<T>minBy(comparator));
  }

  public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> comparator) {
    return Collectors.<T>reducing(BinaryOperator.<T>maxBy(comparator));
  }

  public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) {
    return Recipe.<T, IntSummaryStatistics>of(
        () -> new IntSummaryStatistics(), (statistics, element) -> statistics.accept(mapper.applyAsInt(element)));
  }

  public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> mapper) {
    return Recipe.<T, LongSummaryStatistics>of(
        () -> new LongSummaryStatistics(), (statistics, element) -> statistics.accept(mapper.applyAsLong(element)));
  }

  public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> mapper) {
    return Recipe.<T, DoubleSummaryStatistics>of(
        () -> new DoubleSummaryStatistics(), (statistics, element) -> statistics.accept(mapper.applyAsDouble(element)));
  }

  public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
    return collectingAndThen(Collectors.<T>summarizingInt(mapper), statistics -> (int) statistics.getSum());
  }

  public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
    return collectingAndThen(Collectors.<T>summarizingLong(mapper), statistics -> statistics.getSum());
  }

  public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
    return collectingAndThen(Collectors.<T>summarizingDouble(mapper), statistics -> statistics.getSum());
  }

  public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
    return collectingAndThen(Collectors.<T>summarizingInt(mapper), statistics -> statistics.getAverage());
  }

  public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
    return collectingAndThen(Collectors.<T>summarizingLong(mapper), statistics -> statistics.getAverage());
  }

  public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
    return collectingAndThen(Collectors.<T>summarizingDouble(mapper), statistics -> statistics.getAverage());
  }

  public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
    return Collectors.<T, T>reducing(identity, element -> element, operator);
  }

  public static <T, U> Collector<T, ?, U> reducing(
      U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> operator) {
    return Recipe.<T, Object[], U>of(
        () -> new Object[] {identity},
        (cell, element) -> cell[0] = operator.apply((U) cell[0], mapper.apply(element)),
        cell -> (U) cell[0]);
  }

  public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
    Object nothing = new Object();
    return Recipe.<T, Object[], Optional<T>>of(
        () -> new Object[] {nothing},
        (cell, element) -> cell[0] = cell[0] == nothing ? element : operator.apply((T) cell[0], element),
        cell -> Optional.<T>ofNullable(cell[0] == nothing ? null : (T) cell[0]));
  }

  public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> classifier) {
    return groupingBy(classifier, Collectors.<T>toList());
  }

  public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
      Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
    return Collectors.<T, K, D, A, Map<K, D>>groupingBy(classifier, () -> new HashMap<K, D>(), downstream);
  }

  public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
      Function<? super T, ? extends K> classifier, Supplier<M> mapFactory, Collector<? super T, A, D> downstream) {
    Function<K, Object> startGroup = key -> downstream.supplier().get();
    BiConsumer<A, ? super T> next = downstream.accumulator();
    // The map holds each group's container until the end, and then its result.
    return Recipe.<T, Map<K, Object>, M>of(
        () -> (Map<K, Object>) mapFactory.get(),
        (groups, element) -> {
          K key = classifier.apply(element);
          if (key == null) throw new NullPointerException("element cannot be mapped to a null key");
          next.accept((A) groups.computeIfAbsent(key, startGroup), element);
        },
        groups -> {
          groups.replaceAll((key, container) -> downstream.finisher().apply((A) container));
          return (M) groups;
        });
  }

  public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
      Function<? super T, ? extends K> classifier) {
    return groupingByConcurrent(classifier, Collectors.<T>toList());
  }

  public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
      Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
    return Collectors.<T, K, D, A, ConcurrentMap<K, D>>groupingBy(
        classifier, () -> new ConcurrentHashMap<K, D>(), downstream);
  }

  public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M> groupingByConcurrent(
      Function<? super T, ? extends K> classifier, Supplier<M> mapFactory, Collector<? super T, A, D> downstream) {
    return groupingBy(classifier, mapFactory, downstream);
  }

  public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> predicate) {
    return partitioningBy(predicate, Collectors.<T>toList());
  }

  public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
      Predicate<? super T> predicate, Collector<? super T, A, D> downstream) {
    BiConsumer<A, ? super T> next = downstream.accumulator();
    return Recipe.<T, Object[], Map<Boolean, D>>of(
        () -> new Object[] {downstream.supplier().get(), downstream.supplier().get()},
        (sides, element) -> next.accept((A) sides[predicate.test(element) ? 1 : 0], element),
        sides -> {
          Map<Boolean, D> results = new LinkedHashMap<Boolean, D>();
          results.put(false, downstream.finisher().apply((A) sides[0]));
          results.put(true, downstream.finisher().apply((A) sides[1]));
          return new ReadOnlyMap<Boolean, D>(results);
        });
  }

  public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
      Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper) {
    return Collectors.<T, K, U, Map<K, U>>toMapOfUniqueKeys(keyMapper, valueMapper, () -> new HashMap<K, U>());
  }

  public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> keyMapper,
      Function<? super T, ? extends U> valueMapper, BinaryOperator<U> merger) {
    return Collectors.<T, K, U, Map<K, U>>toMap(keyMapper, valueMapper, merger, () -> new HashMap<K, U>());
  }

  public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
      Function<? super T, ? extends K> keyMapper,
      Function<? super T, ? extends U> valueMapper,
      BinaryOperator<U> merger,
      Supplier<M> mapFactory) {
    return Recipe.<T, M>of(
        mapFactory, (map, element) -> map.merge(keyMapper.apply(element), valueMapper.apply(element), merger));
  }

  public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
      Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper) {
    return collectingAndThen(Collectors.<T, K, U>toMap(keyMapper, valueMapper), map -> Map.<K, U>copyOf(map));
  }

  public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> keyMapper,
      Function<? super T, ? extends U> valueMapper, BinaryOperator<U> merger) {
    return collectingAndThen(Collectors.<T, K, U>toMap(keyMapper, valueMapper, merger), map -> Map.<K, U>copyOf(map));
  }

  public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
      Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper) {
    return Collectors.<T, K, U, ConcurrentMap<K, U>>toMapOfUniqueKeys(
        keyMapper, valueMapper, () -> new ConcurrentHashMap<K, U>());
  }

  public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
      Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper,
      BinaryOperator<U> merger) {
    return Collectors.<T, K, U, ConcurrentMap<K, U>>toMap(
        keyMapper, valueMapper, merger, () -> new ConcurrentHashMap<K, U>());
  }

  public static <T, K, U, M extends ConcurrentMap<K, U>> Collector<T, ?, M> toConcurrentMap(
      Function<? super T, ? extends K> keyMapper,
      Function<? super T, ? extends U> valueMapper,
      BinaryOperator<U> merger,
      Supplier<M> mapFactory) {
    return toMap(keyMapper, valueMapper, merger, mapFactory);
  }

  public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
      Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merger) {
    Collector<T, Object, R1> left = (Collector<T, Object, R1>) first;
    Collector<T, Object, R2> right = (Collector<T, Object, R2>) second;
    return Recipe.<T, Object[], R>of(
        () -> new Object[] {left.supplier().get(), right.supplier().get()},
        (pair, element) -> {
          left.accumulator().accept(pair[0], element);
          right.accumulator().accept(pair[1], element);
        },
        pair -> merger.apply(left.finisher().apply(pair[0]), right.finisher().apply(pair[1])));
  }

  private static <T, A, R> Collector<T, A, R> feeding(Collector<?, A, R> downstream, BiConsumer<A, T> accumulator) {
    return Recipe.<T, A, R>of(downstream.supplier(), accumulator, downstream.finisher());
  }

  private static <T, K, U, M extends Map<K, U>> Collector<T, M, M> toMapOfUniqueKeys(
      Function<? super T, ? extends K> keyMapper, Function<? super T, ? extends U> valueMapper,
      Supplier<M> mapFactory) {
    return Recipe.<T, M>of(mapFactory, (map, element) -> {
      K key = keyMapper.apply(element);
      U value = valueMapper.apply(element);
      if (value == null) throw new NullPointerException();
      U present = map.putIfAbsent(key, value);
      if (present == null) return;
      throw new IllegalStateException(
          "Duplicate key " + key + " (attempted merging values " + present + " and " + value + ")");
    });
  }
}
