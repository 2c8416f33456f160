package shufflelab.stream;

import java.util.Spliterator;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of primitives, which is a stream of their boxes underneath. */
public abstract class Unboxed<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
  private final Stream<T> boxes;

  Unboxed(Stream<T> boxes) {
    this.boxes = boxes;
  }

  public Stream<T> boxed() {
    return boxes;
  }

  public Spliterator<T> spliterator() {
    return boxes.spliterator();
  }

  public boolean isParallel() {
    return boxes.isParallel();
  }

  public S sequential() {
    boxes.sequential();
    return (S) this;
  }

  public S parallel() {
    boxes.parallel();
    return (S) this;
  }

  public S unordered() {
    return (S) this;
  }

  public S onClose(Runnable closeHandler) {
    boxes.onClose(closeHandler);
    return (S) this;
  }

  public void close() {
    boxes.close();
  }

  /** The IntStream. */
  public static final class OfInt extends Unboxed<Integer, IntStream> implements IntStream {
    public OfInt(Stream<Integer> boxes) {
      super(boxes);
    }
  }

  /** The LongStream. */
  public static final class OfLong extends Unboxed<Long, LongStream> implements LongStream {
    public OfLong(Stream<Long> boxes) {
      super(boxes);
    }
  }

  /** The DoubleStream. */
  public static final class OfDouble extends Unboxed<Double, DoubleStream> implements DoubleStream {
    public OfDouble(Stream<Double> boxes) {
      super(boxes);
    }
  }
}
