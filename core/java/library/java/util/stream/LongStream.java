package java.util.stream;

import java.util.Arrays;
import java.util.Iterator;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import shufflelab.stream.Pipeline;
import shufflelab.stream.Sources;
import shufflelab.stream.Unboxed;

/** A lazy sequence of longs. */
public interface LongStream extends BaseStream<Long, LongStream> {
  Stream<Long> boxed();

  static LongStream empty() {
    return unboxed(Stream.<Long>empty());
  }

  static LongStream of(long value) {
    return unboxed(Stream.<Long>of(Long.valueOf(value)));
  }

  static LongStream of(long... values) {
    return Arrays.stream(values);
  }

  static LongStream range(long startInclusive, long endExclusive) {
    return startInclusive < endExclusive ? rangeClosed(startInclusive, endExclusive - 1) : empty();
  }

  static LongStream rangeClosed(long startInclusive, long endInclusive) {
    return unboxed(Pipeline.<Long>from(Sources.range(startInclusive, endInclusive, true)));
  }

  static LongStream iterate(long seed, LongUnaryOperator next) {
    return iterate(seed, value -> true, next);
  }

  static LongStream iterate(long seed, LongPredicate hasNext, LongUnaryOperator next) {
    return unboxed(Stream.<Long>iterate(seed, value -> hasNext.test(value), value -> next.applyAsLong(value)));
  }

  static LongStream generate(LongSupplier supplier) {
    return unboxed(Stream.<Long>generate(() -> supplier.getAsLong()));
  }

  static LongStream concat(LongStream first, LongStream second) {
    return unboxed(Stream.<Long>concat(first.boxed(), second.boxed()));
  }

  static Builder builder() {
    Stream.Builder<Long> boxes = Stream.<Long>builder();
    return new Builder() {
      public void accept(long value) {
        boxes.accept(value);
      }

      public LongStream build() {
        return unboxed(boxes.build());
      }
    };
  }

  default LongStream filter(LongPredicate predicate) {
    return unboxed(boxed().filter(value -> predicate.test(value)));
  }

  default LongStream map(LongUnaryOperator mapper) {
    return boxed().mapToLong(value -> mapper.applyAsLong(value));
  }

  default <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) {
    return boxed().<U>map(value -> mapper.apply(value));
  }

  default IntStream mapToInt(LongToIntFunction mapper) {
    return boxed().mapToInt(value -> mapper.applyAsInt(value));
  }

  default DoubleStream mapToDouble(LongToDoubleFunction mapper) {
    return boxed().mapToDouble(value -> mapper.applyAsDouble(value));
  }

  default DoubleStream asDoubleStream() {
    return mapToDouble(value -> value);
  }

  default LongStream flatMap(LongFunction<? extends LongStream> mapper) {
    return boxed().flatMapToLong(value -> mapper.apply(value));
  }

  default LongStream distinct() {
    return unboxed(boxed().distinct());
  }

  default LongStream sorted() {
    return unboxed(boxed().sorted());
  }

  default LongStream peek(LongConsumer action) {
    return unboxed(boxed().peek(value -> action.accept(value)));
  }

  default LongStream limit(long maxSize) {
    return unboxed(boxed().limit(maxSize));
  }

  default LongStream skip(long count) {
    return unboxed(boxed().skip(count));
  }

  default LongStream takeWhile(LongPredicate predicate) {
    return unboxed(boxed().takeWhile(value -> predicate.test(value)));
  }

  default LongStream dropWhile(LongPredicate predicate) {
    return unboxed(boxed().dropWhile(value -> predicate.test(value)));
  }

  default void forEach(LongConsumer action) {
    boxed().forEach(value -> action.accept(value));
  }

  default void forEachOrdered(LongConsumer action) {
    forEach(action);
  }

  default long[] toArray() {
    Object[] boxes = boxed().toArray();
    long[] values = new long[boxes.length];
    for (int i = 0; i < values.length; i++) values[i] = (Long) boxes[i];
    return values;
  }

  default long reduce(long identity, LongBinaryOperator operator) {
    return boxed().reduce(identity, (left, right) -> operator.applyAsLong(left, right));
  }

  default OptionalLong reduce(LongBinaryOperator operator) {
    return unboxed(boxed().reduce((left, right) -> operator.applyAsLong(left, right)));
  }

  default <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
    return boxed().<R>collect(supplier, (result, value) -> accumulator.accept(result, value), combiner);
  }

  default LongSummaryStatistics summaryStatistics() {
    LongSummaryStatistics statistics = new LongSummaryStatistics();
    forEach(statistics);
    return statistics;
  }

  default long sum() {
    return summaryStatistics().getSum();
  }

  default OptionalDouble average() {
    LongSummaryStatistics statistics = summaryStatistics();
    return statistics.getCount() > 0 ? OptionalDouble.of(statistics.getAverage()) : OptionalDouble.empty();
  }

  default OptionalLong min() {
    return reduce((left, right) -> Math.min(left, right));
  }

  default OptionalLong max() {
    return reduce((left, right) -> Math.max(left, right));
  }

  default long count() {
    return boxed().count();
  }

  default boolean anyMatch(LongPredicate predicate) {
    return boxed().anyMatch(value -> predicate.test(value));
  }

  default boolean allMatch(LongPredicate predicate) {
    return !anyMatch(predicate.negate());
  }

  default boolean noneMatch(LongPredicate predicate) {
    return !anyMatch(predicate);
  }

  default OptionalLong findFirst() {
    return unboxed(boxed().findFirst());
  }

  default OptionalLong findAny() {
    return findFirst();
  }

  default PrimitiveIterator.OfLong iterator() {
    Iterator<Long> boxes = boxed().iterator();
    return new PrimitiveIterator.OfLong() {
      public boolean hasNext() {
        return boxes.hasNext();
      }

      public long nextLong() {
        return boxes.next();
      }
    };
  }

  private static LongStream unboxed(Stream<Long> boxes) {
    return new Unboxed.OfLong(boxes);
  }

  private static OptionalLong unboxed(Optional<Long> box) {
    return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
  }

  /** Gathers the values for a stream. */
  interface Builder extends LongConsumer {
    LongStream build();

    default Builder add(long value) {
      accept(value);
      return this;
    }
  }
}
