package shufflelab.util;

import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterators;
import java.util.function.Consumer;

/** A spliterator over an iterator. Given a collection, it takes the iterator and the size only when first used. */
public final class IteratorSpliterator<T> extends Spliterators.AbstractSpliterator<T> {
  private final Collection<? extends T> collection;
  private Iterator<? extends T> iterator;

  public IteratorSpliterator(Collection<? extends T> collection, int characteristics) {
    super(0, characteristics);
    this.collection = collection;
  }

  public IteratorSpliterator(Iterator<? extends T> iterator, long size, int characteristics) {
    super(size, characteristics);
    collection = null;
    this.iterator = iterator;
  }

  public Iterator<? extends T> remaining() {
    if (iterator == null) iterator = collection.iterator();
    return iterator;
  }

  public long estimateSize() {
    return collection != null ? collection.size() : super.estimateSize();
  }

  public boolean tryAdvance(Consumer<? super T> action) {
    if (!remaining().hasNext()) return false;
    action.accept(iterator.next());
    return true;
  }
}
