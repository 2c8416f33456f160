package java.util;

import java.util.stream.StreamSupport;
import shufflelab.util.IteratorSpliterator;

/** Makes spliterators. They never split, as streams run sequentially. */
public final class Spliterators {
  private static final int SIZE_KNOWN = Spliterator.SIZED | Spliterator.SUBSIZED;

  private Spliterators() {}

  public static <T> Spliterator<T> emptySpliterator() {
    return Spliterators.<T>spliterator(Collections.<T>emptyList(), 0);
  }

  public static <T> Spliterator<T> spliterator(Object[] array, int characteristics) {
    return Spliterators.<T>spliterator(Arrays.<T>asList((T[]) array), characteristics);
  }

  public static <T> Spliterator<T> spliterator(Collection<? extends T> collection, int characteristics) {
    return new IteratorSpliterator<T>(Objects.requireNonNull(collection), characteristics | SIZE_KNOWN);
  }

  public static <T> Spliterator<T> spliterator(Iterator<? extends T> iterator, long size, int characteristics) {
    return new IteratorSpliterator<T>(Objects.requireNonNull(iterator), size, characteristics | SIZE_KNOWN);
  }

  public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> iterator, int characteristics) {
    return new IteratorSpliterator<T>(Objects.requireNonNull(iterator), Long.MAX_VALUE, characteristics & ~SIZE_KNOWN);
  }

  public static <T> Iterator<T> iterator(Spliterator<? extends T> spliterator) {
    return StreamSupport.<T>stream((Spliterator<T>) spliterator, false).iterator();
  }

  /** A spliterator that needs only tryAdvance. */
  public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
    private final long estimate;
    private final int characteristics;

    protected AbstractSpliterator(long estimate, int characteristics) {
      this.estimate = estimate;
      this.characteristics = characteristics;
    }

    public Spliterator<T> trySplit() {
      return null;
    }

    public long estimateSize() {
      return estimate;
    }

    public int characteristics() {
      return characteristics;
    }
  }
}
