package shufflelab.stream;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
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
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import shufflelab.util.ReadOnlyList;

/** The Stream: a flow that can be used once. */
public final class Pipeline<T> implements Stream<T> {
  /** What all the stages of one stream share. */
  private static final class Shared {
    boolean isParallel;
    final ArrayDeque<Runnable> closeHandlers = new ArrayDeque<Runnable>();
  }

  private final Shared shared;
  /** Null once used. */
  private Flow flow;

  private Pipeline(Flow flow, Shared shared) {
    this.flow = flow;
    this.shared = shared;
  }

  public static <T> Stream<T> from(Flow source) {
    return new Pipeline<T>(source, new Shared());
  }

  public static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
    Stream<T> both = Pipeline.<T>from(Sources.concat(((Pipeline<?>) first).take(), ((Pipeline<?>) second).take()));
    if (first.isParallel() || second.isParallel()) both.parallel();
    return both.onClose(() -> first.close()).onClose(() -> second.close());
  }

  public Stream<T> filter(Predicate<? super T> predicate) {
    return this.<T>then(Stages.<T>filter(take(), predicate));
  }

  public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
    return this.<R>then(Stages.<T>map(take(), mapper));
  }

  public IntStream mapToInt(ToIntFunction<? super T> mapper) {
    return new Unboxed.OfInt(this.<Integer>map(element -> mapper.applyAsInt(element)));
  }

  public LongStream mapToLong(ToLongFunction<? super T> mapper) {
    return new Unboxed.OfLong(this.<Long>map(element -> mapper.applyAsLong(element)));
  }

  public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
    return new Unboxed.OfDouble(this.<Double>map(element -> mapper.applyAsDouble(element)));
  }

  public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
    return this.<R>then(Stages.<T>flatMap(take(), mapper));
  }

  public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
    return new Unboxed.OfInt(this.<Integer>then(Stages.<T>flatMap(take(), mapper)));
  }

  public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
    return new Unboxed.OfLong(this.<Long>then(Stages.<T>flatMap(take(), mapper)));
  }

  public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
    return new Unboxed.OfDouble(this.<Double>then(Stages.<T>flatMap(take(), mapper)));
  }

  public Stream<T> distinct() {
    Set<T> seen = new HashSet<T>();
    return filter(element -> seen.add(element));
  }

  public Stream<T> sorted() {
    return this.<T>then(Stages.sort(take(), null));
  }

  public Stream<T> sorted(Comparator<? super T> comparator) {
    return this.<T>then(Stages.sort(take(), Objects.requireNonNull(comparator)));
  }

  public Stream<T> peek(Consumer<? super T> action) {
    return this.<T>map(element -> {
      action.accept(element);
      return element;
    });
  }

  public Stream<T> limit(long maxSize) {
    return this.<T>then(Stages.slice(take(), 0, notNegative(maxSize)));
  }

  public Stream<T> skip(long count) {
    return this.<T>then(Stages.slice(take(), notNegative(count), Long.MAX_VALUE));
  }

  public Stream<T> takeWhile(Predicate<? super T> predicate) {
    return this.<T>then(Stages.<T>takeWhile(take(), predicate));
  }

  public Stream<T> dropWhile(Predicate<? super T> predicate) {
    boolean[] passing = {false};
    return filter(element -> passing[0] || (passing[0] = !predicate.test(element)));
  }

  public void forEach(Consumer<? super T> action) {
    Flow source = take();
    for (Object element = source.pull(); element != Flow.END; element = source.pull()) action.accept((T) element);
  }

  public Object[] toArray() {
    return Stages.drain(take()).toArray();
  }

  public <A> A[] toArray(IntFunction<A[]> generator) {
    ArrayList<Object> elements = Stages.drain(take());
    return elements.toArray(generator.apply(elements.size()));
  }

  public List<T> toList() {
    return new ReadOnlyList<T>(Arrays.<T>asList((T[]) toArray()));
  }

  public T reduce(T identity, BinaryOperator<T> accumulator) {
    return Pipeline.<T, T>fold(take(), identity, accumulator);
  }

  public <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
    return Pipeline.<T, U>fold(take(), identity, accumulator);
  }

  public Optional<T> reduce(BinaryOperator<T> accumulator) {
    Flow source = take();
    Object first = source.pull();
    return first == Flow.END ? Optional.<T>empty()
                             : Optional.<T>of(Pipeline.<T, T>fold(source, (T) first, accumulator));
  }

  public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
    Flow source = take();
    R result = supplier.get();
    for (Object element = source.pull(); element != Flow.END; element = source.pull()) {
      accumulator.accept(result, (T) element);
    }
    return result;
  }

  public <R, A> R collect(Collector<? super T, A, R> collector) {
    A gathered = this.<A>collect(collector.supplier(), collector.accumulator(), null);
    if (collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH)) return (R) gathered;
    return collector.finisher().apply(gathered);
  }

  public long count() {
    Flow source = take();
    long count = source.size();
    if (count != Flow.UNKNOWN) return count;
    for (count = 0; source.pull() != Flow.END; ) count++;
    return count;
  }

  public boolean anyMatch(Predicate<? super T> predicate) {
    return Stages.<T>filter(take(), predicate).pull() != Flow.END;
  }

  public Optional<T> findFirst() {
    Object first = take().pull();
    return first == Flow.END ? Optional.<T>empty() : Optional.<T>of((T) first);
  }

  public Iterator<T> iterator() {
    Flow source = take();
    return new Iterator<T>() {
      private Object upcoming;
      private boolean isPulled;

      public boolean hasNext() {
        if (!isPulled) upcoming = source.pull();
        isPulled = true;
        return upcoming != Flow.END;
      }

      public T next() {
        if (!hasNext()) throw new NoSuchElementException();
        isPulled = false;
        return (T) upcoming;
      }
    };
  }

  public Spliterator<T> spliterator() {
    return Spliterators.<T>spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
  }

  public boolean isParallel() {
    return shared.isParallel;
  }

  public Stream<T> sequential() {
    shared.isParallel = false;
    return this;
  }

  public Stream<T> parallel() {
    shared.isParallel = true;
    return this;
  }

  public Stream<T> unordered() {
    return this;
  }

  public Stream<T> onClose(Runnable closeHandler) {
    checkUnused();
    shared.closeHandlers.add(closeHandler);
    return this;
  }

  public void close() {
    flow = null;
    Runnable handler = shared.closeHandlers.poll();
    if (handler == null) return;
    // The later handlers run even if this one throws, and what they throw is then suppressed.
    try (Stream<T> laterHandlers = this) {
      handler.run();
    }
  }

  private <R> Stream<R> then(Flow stage) {
    return new Pipeline<R>(stage, shared);
  }

  private Flow take() {
    checkUnused();
    Flow taken = flow;
    flow = null;
    return taken;
  }

  private void checkUnused() {
    if (flow == null) throw new IllegalStateException("stream has already been operated upon or closed");
  }

  private static <T, U> U fold(Flow source, U result, BiFunction<U, ? super T, U> accumulator) {
    for (Object element = source.pull(); element != Flow.END; element = source.pull()) {
      result = accumulator.apply(result, (T) element);
    }
    return result;
  }

  private static long notNegative(long count) {
    if (count < 0) throw new IllegalArgumentException(Long.toString(count));
    return count;
  }
}
