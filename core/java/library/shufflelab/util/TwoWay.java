package shufflelab.util;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.SequencedCollection;
import java.util.SequencedSet;

/** A sequenced collection made of two views of the same elements, one in each direction. */
public class TwoWay<E> extends AbstractCollection<E> implements SequencedCollection<E> {
  final Collection<E> forward;
  final Collection<E> backward;

  public TwoWay(Collection<E> forward, Collection<E> backward) {
    this.forward = forward;
    this.backward = backward;
  }

  public SequencedCollection<E> reversed() {
    return new TwoWay<E>(backward, forward);
  }

  public int size() {
    return forward.size();
  }

  public Iterator<E> iterator() {
    return forward.iterator();
  }

  public boolean contains(Object element) {
    return forward.contains(element);
  }

  public boolean remove(Object element) {
    return forward.remove(element);
  }

  /** The same for sets. */
  public static final class OfSet<E> extends TwoWay<E> implements SequencedSet<E> {
    public OfSet(Collection<E> forward, Collection<E> backward) {
      super(forward, backward);
    }

    public SequencedSet<E> reversed() {
      return new OfSet<E>(backward, forward);
    }

    public boolean equals(Object other) {
      return forward.equals(other);
    }

    public int hashCode() {
      return forward.hashCode();
    }
  }
}
