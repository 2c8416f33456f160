package shufflelab.stream;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import shufflelab.util.IteratorSpliterator;

/** The flows that a stream can start with. */
public final class Sources {
  private Sources() {}

  public static Flow of(Spliterator<?> spliterator) {
    return spliterator instanceof IteratorSpliterator ? new Iterated((IteratorSpliterator<?>) spliterator)
                                                      : new Advanced(spliterator);
  }

  /** From first to last, both included, as Longs or as Integers. */
  public static Flow range(long first, long last, boolean asLongs) {
    return new Flow() {
      private long next = first;
      private boolean ended = first > last;

      Object pull() {
        if (ended) return END;
        long value = next++;
        ended = value == last;
        return asLongs ? (Object) Long.valueOf(value) : (Object) Integer.valueOf((int) value);
      }

      long size() {
        return first > last ? 0 : Math.max(last - first + 1, UNKNOWN);
      }
    };
  }

  public static Flow generate(Supplier<?> supplier) {
    return new Flow() {
      Object pull() {
        return supplier.get();
      }
    };
  }

  public static <T> Flow iterate(T seed, Predicate<? super T> hasNext, UnaryOperator<T> next) {
    return new Flow() {
      private T value = seed;
      private boolean started;

      Object pull() {
        if (started) value = next.apply(value);
        started = true;
        return hasNext.test(value) ? value : END;
      }
    };
  }

  static Flow concat(Flow first, Flow second) {
    return new Flow() {
      private boolean firstEnded;

      Object pull() {
        Object element = firstEnded ? END : first.pull();
        firstEnded = element == END;
        return firstEnded ? second.pull() : element;
      }

      long size() {
        return first.size() == UNKNOWN || second.size() == UNKNOWN ? UNKNOWN
                                                                   : Math.max(first.size() + second.size(), UNKNOWN);
      }
    };
  }

  /** Collections take this way, which costs fewer calls than tryAdvance. */
  private static final class Iterated extends Flow {
    private final IteratorSpliterator<?> source;
    private Iterator<?> iterator;

    Iterated(IteratorSpliterator<?> source) {
      this.source = source;
    }

    Object pull() {
      if (iterator == null) iterator = source.remaining();
      return iterator.hasNext() ? iterator.next() : END;
    }

    long size() {
      return source.getExactSizeIfKnown();
    }
  }

  private static final class Advanced extends Flow implements Consumer<Object> {
    private final Spliterator<?> source;
    private Object latest;

    Advanced(Spliterator<?> source) {
      this.source = source;
    }

    public void accept(Object element) {
      latest = element;
    }

    Object pull() {
      return source.tryAdvance(this) ? latest : END;
    }

    long size() {
      return source.getExactSizeIfKnown();
    }
  }
}
