package shufflelab.stream;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.BaseStream;
import shufflelab.util.RunMergeSort;

/** The flows that transform another. */
final class Stages {
  private Stages() {}

  static <T> Flow filter(Flow source, Predicate<? super T> predicate) {
    return new Flow() {
      Object pull() {
        while (true) {
          Object element = source.pull();
          if (element == END || predicate.test((T) element)) return element;
        }
      }
    };
  }

  static <T> Flow map(Flow source, Function<? super T, ?> mapper) {
    return new Flow() {
      Object pull() {
        Object element = source.pull();
        return element == END ? END : mapper.apply((T) element);
      }

      long size() {
        return source.size();
      }
    };
  }

  static <T> Flow flatMap(Flow source, Function<? super T, ? extends BaseStream<?, ?>> mapper) {
    return new Flow() {
      private BaseStream<?, ?> inner;
      private Iterator<?> elements;

      Object pull() {
        while (inner == null || !elements.hasNext()) {
          if (inner != null) inner.close();
          Object element = source.pull();
          if (element == END) return END;
          inner = mapper.apply((T) element);
          if (inner != null) elements = inner.iterator();
        }
        return elements.next();
      }
    };
  }

  static <T> Flow takeWhile(Flow source, Predicate<? super T> predicate) {
    return new Flow() {
      Object pull() {
        Object element = source.pull();
        return element != END && predicate.test((T) element) ? element : END;
      }
    };
  }

  /** Drops `skipped` elements, and then passes at most `limit`. */
  static Flow slice(Flow source, long skipped, long limit) {
    return new Flow() {
      private long toSkip = skipped;
      private long toPass = limit;

      Object pull() {
        if (toPass-- <= 0) return END;
        for (; toSkip > 0; toSkip--) {
          if (source.pull() == END) return END;
        }
        return source.pull();
      }

      long size() {
        return source.size() == UNKNOWN ? UNKNOWN : Math.min(Math.max(source.size() - skipped, 0), limit);
      }
    };
  }

  static Flow sort(Flow source, Comparator<?> order) {
    return new Flow() {
      private Object[] sorted;
      private int position;

      Object pull() {
        if (sorted == null) {
          sorted = drain(source).toArray();
          RunMergeSort.sort(sorted, 0, sorted.length, order);
        }
        return position < sorted.length ? sorted[position++] : END;
      }

      long size() {
        return source.size();
      }
    };
  }

  static ArrayList<Object> drain(Flow source) {
    ArrayList<Object> elements = new ArrayList<Object>();
    for (Object element = source.pull(); element != Flow.END; element = source.pull()) elements.add(element);
    return elements;
  }
}
