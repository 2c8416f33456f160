package java.util.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import shufflelab.stream.Pipeline;
import shufflelab.stream.Sources;
import shufflelab.stream.Unboxed;

/** A lazy sequence of ints. */
public interface IntStream extends BaseStream<Integer, IntStream> {
  Stream<Integer> boxed();

  static IntStream empty() {
    return unboxed(Stream.<Integer>empty());
  }

  static IntStream of(int value) {
    return unboxed(Stream.<Integer>of(Integer.valueOf(value)));
  }

  static IntStream of(int... values) {
    return Arrays.stream(values);
  }

  static IntStream range(int startInclusive, int endExclusive) {
    return startInclusive < endExclusive ? rangeClosed(startInclusive, endExclusive - 1) : empty();
  }

  static IntStream rangeClosed(int startInclusive, int endInclusive) {
    return unboxed(Pipeline.<Integer>from(Sources.range(startInclusive, endInclusive, false)));
  }

  static IntStream iterate(int seed, IntUnaryOperator next) {
    return iterate(seed, value -> true, next);
  }

  static IntStream iterate(int seed, IntPredicate hasNext, IntUnaryOperator next) {
    return unboxed(Stream.<Integer>iterate(seed, value -> hasNext.test(value), value -> next.applyAsInt(value)));
  }

  static IntStream generate(IntSupplier supplier) {
    return unboxed(Stream.<Integer>generate(() -> supplier.getAsInt()));
  }

  static IntStream concat(IntStream first, IntStream second) {
    return unboxed(Stream.<Integer>concat(first.boxed(), second.boxed()));
  }

  static Builder builder() {
    Stream.Builder<Integer> boxes = Stream.<Integer>builder();
    return new Builder() {
      public void accept(int value) {
        boxes.accept(value);
      }

      public IntStream build() {
        return unboxed(boxes.build());
      }
    };
  }

  default IntStream filter(IntPredicate predicate) {
    return unboxed(boxed().filter(value -> predicate.test(value)));
  }

  default IntStream map(IntUnaryOperator mapper) {
    return boxed().mapToInt(value -> mapper.applyAsInt(value));
  }

  default <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) {
    return boxed().<U>map(value -> mapper.apply(value));
  }

  default LongStream mapToLong(IntToLongFunction mapper) {
    return boxed().mapToLong(value -> mapper.applyAsLong(value));
  }

  default DoubleStream mapToDouble(IntToDoubleFunction mapper) {
    return boxed().mapToDouble(value -> mapper.applyAsDouble(value));
  }

  default LongStream asLongStream() {
    return mapToLong(value -> value);
  }

  default DoubleStream asDoubleStream() {
    return mapToDouble(value -> value);
  }

  default IntStream flatMap(IntFunction<? extends IntStream> mapper) {
    return boxed().flatMapToInt(value -> mapper.apply(value));
  }

  default IntStream distinct() {
    return unboxed(boxed().distinct());
  }

  default IntStream sorted() {
    return unboxed(boxed().sorted());
  }

  default IntStream peek(IntConsumer action) {
    return unboxed(boxed().peek(value -> action.accept(value)));
  }

  default IntStream limit(long maxSize) {
    return unboxed(boxed().limit(maxSize));
  }

  default IntStream skip(long count) {
    return unboxed(boxed().skip(count));
  }

  default IntStream takeWhile(IntPredicate predicate) {
    return unboxed(boxed().takeWhile(value -> predicate.test(value)));
  }

  default IntStream dropWhile(IntPredicate predicate) {
    return unboxed(boxed().dropWhile(value -> predicate.test(value)));
  }

  default void forEach(IntConsumer action) {
    boxed().forEach(value -> action.accept(value));
  }

  default void forEachOrdered(IntConsumer action) {
    forEach(action);
  }

  default int[] toArray() {
    Object[] boxes = boxed().toArray();
    int[] values = new int[boxes.length];
    for (int i = 0; i < values.length; i++) values[i] = (Integer) boxes[i];
    return values;
  }

  default int reduce(int identity, IntBinaryOperator operator) {
    return boxed().reduce(identity, (left, right) -> operator.applyAsInt(left, right));
  }

  default OptionalInt reduce(IntBinaryOperator operator) {
    return unboxed(boxed().reduce((left, right) -> operator.applyAsInt(left, right)));
  }

  default <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
    return boxed().<R>collect(supplier, (result, value) -> accumulator.accept(result, value), combiner);
  }

  default IntSummaryStatistics summaryStatistics() {
    IntSummaryStatistics statistics = new IntSummaryStatistics();
    forEach(statistics);
    return statistics;
  }

  default int sum() {
    return (int) summaryStatistics().getSum();
  }

  default OptionalDouble average() {
    IntSummaryStatistics statistics = summaryStatistics();
    return statistics.getCount() > 0 ? OptionalDouble.of(statistics.getAverage()) : OptionalDouble.empty();
  }

  default OptionalInt min() {
    return reduce((left, right) -> Math.min(left, right));
  }

  default OptionalInt max() {
    return reduce((left, right) -> Math.max(left, right));
  }

  default long count() {
    return boxed().count();
  }

  default boolean anyMatch(IntPredicate predicate) {
    return boxed().anyMatch(value -> predicate.test(value));
  }

  default boolean allMatch(IntPredicate predicate) {
    return !anyMatch(predicate.negate());
  }

  default boolean noneMatch(IntPredicate predicate) {
    return !anyMatch(predicate);
  }

  default OptionalInt findFirst() {
    return unboxed(boxed().findFirst());
  }

  default OptionalInt findAny() {
    return findFirst();
  }

  default PrimitiveIterator.OfInt iterator() {
    Iterator<Integer> boxes = boxed().iterator();
    return new PrimitiveIterator.OfInt() {
      public boolean hasNext() {
        return boxes.hasNext();
      }

      public int nextInt() {
        return boxes.next();
      }
    };
  }

  private static IntStream unboxed(Stream<Integer> boxes) {
    return new Unboxed.OfInt(boxes);
  }

  private static OptionalInt unboxed(Optional<Integer> box) {
    return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
  }

  /** Gathers the values for a stream. */
  interface Builder extends IntConsumer {
    IntStream build();

    default Builder add(int value) {
      accept(value);
      return this;
    }
  }
}
