package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import shufflelab.stream.Unboxed;

/** A lazy sequence of doubles. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
  Stream<Double> boxed();

  static DoubleStream empty() {
    return unboxed(Stream.<Double>empty());
  }

  static DoubleStream of(double value) {
    return unboxed(Stream.<Double>of(Double.valueOf(value)));
  }

  static DoubleStream of(double... values) {
    return Arrays.stream(values);
  }

  static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
    return iterate(seed, value -> true, next);
  }

  static DoubleStream iterate(double seed, DoublePredicate hasNext, DoubleUnaryOperator next) {
    return unboxed(Stream.<Double>iterate(seed, value -> hasNext.test(value), value -> next.applyAsDouble(value)));
  }

  static DoubleStream generate(DoubleSupplier supplier) {
    return unboxed(Stream.<Double>generate(() -> supplier.getAsDouble()));
  }

  static DoubleStream concat(DoubleStream first, DoubleStream second) {
    return unboxed(Stream.<Double>concat(first.boxed(), second.boxed()));
  }

  static Builder builder() {
    Stream.Builder<Double> boxes = Stream.<Double>builder();
    return new Builder() {
      public void accept(double value) {
        boxes.accept(value);
      }

      public DoubleStream build() {
        return unboxed(boxes.build());
      }
    };
  }

  default DoubleStream filter(DoublePredicate predicate) {
    return unboxed(boxed().filter(value -> predicate.test(value)));
  }

  default DoubleStream map(DoubleUnaryOperator mapper) {
    return boxed().mapToDouble(value -> mapper.applyAsDouble(value));
  }

  default <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) {
    return boxed().<U>map(value -> mapper.apply(value));
  }

  default IntStream mapToInt(DoubleToIntFunction mapper) {
    return boxed().mapToInt(value -> mapper.applyAsInt(value));
  }

  default LongStream mapToLong(DoubleToLongFunction mapper) {
    return boxed().mapToLong(value -> mapper.applyAsLong(value));
  }

  default DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) {
    return boxed().flatMapToDouble(value -> mapper.apply(value));
  }

  default DoubleStream distinct() {
    return unboxed(boxed().distinct());
  }

  default DoubleStream sorted() {
    return unboxed(boxed().sorted());
  }

  default DoubleStream peek(DoubleConsumer action) {
    return unboxed(boxed().peek(value -> action.accept(value)));
  }

  default DoubleStream limit(long maxSize) {
    return unboxed(boxed().limit(maxSize));
  }

  default DoubleStream skip(long count) {
    return unboxed(boxed().skip(count));
  }

  default DoubleStream takeWhile(DoublePredicate predicate) {
    return unboxed(boxed().takeWhile(value -> predicate.test(value)));
  }

  default DoubleStream dropWhile(DoublePredicate predicate) {
    return unboxed(boxed().dropWhile(value -> predicate.test(value)));
  }

  default void forEach(DoubleConsumer action) {
    boxed().forEach(value -> action.accept(value));
  }

  default void forEachOrdered(DoubleConsumer action) {
    forEach(action);
  }

  default double[] toArray() {
    Object[] boxes = boxed().toArray();
    double[] values = new double[boxes.length];
    for (int i = 0; i < values.length; i++) values[i] = (Double) boxes[i];
    return values;
  }

  default double reduce(double identity, DoubleBinaryOperator operator) {
    return boxed().reduce(identity, (left, right) -> operator.applyAsDouble(left, right));
  }

  default OptionalDouble reduce(DoubleBinaryOperator operator) {
    return unboxed(boxed().reduce((left, right) -> operator.applyAsDouble(left, right)));
  }

  default <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
    return boxed().<R>collect(supplier, (result, value) -> accumulator.accept(result, value), combiner);
  }

  default DoubleSummaryStatistics summaryStatistics() {
    DoubleSummaryStatistics statistics = new DoubleSummaryStatistics();
    forEach(statistics);
    return statistics;
  }

  default double sum() {
    return summaryStatistics().getSum();
  }

  default OptionalDouble average() {
    DoubleSummaryStatistics statistics = summaryStatistics();
    return statistics.getCount() > 0 ? OptionalDouble.of(statistics.getAverage()) : OptionalDouble.empty();
  }

  default OptionalDouble min() {
    return reduce((left, right) -> Math.min(left, right));
  }

  default OptionalDouble max() {
    return reduce((left, right) -> Math.max(left, right));
  }

  default long count() {
    return boxed().count();
  }

  default boolean anyMatch(DoublePredicate predicate) {
    return boxed().anyMatch(value -> predicate.test(value));
  }

  default boolean allMatch(DoublePredicate predicate) {
    return !anyMatch(predicate.negate());
  }

  default boolean noneMatch(DoublePredicate predicate) {
    return !anyMatch(predicate);
  }

  default OptionalDouble findFirst() {
    return unboxed(boxed().findFirst());
  }

  default OptionalDouble findAny() {
    return findFirst();
  }

  default PrimitiveIterator.OfDouble iterator() {
    Iterator<Double> boxes = boxed().iterator();
    return new PrimitiveIterator.OfDouble() {
      public boolean hasNext() {
        return boxes.hasNext();
      }

      public double nextDouble() {
        return boxes.next();
      }
    };
  }

  private static DoubleStream unboxed(Stream<Double> boxes) {
    return new Unboxed.OfDouble(boxes);
  }

  private static OptionalDouble unboxed(Optional<Double> box) {
    return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
  }

  /** Gathers the values for a stream. */
  interface Builder extends DoubleConsumer {
    DoubleStream build();

    default Builder add(double value) {
      accept(value);
      return this;
    }
  }
}
