package java.util;

import shufflelab.util.MapNode;

/** A fail-fast iterator over the keys, values or entries of a map whose nodes know their successors. */
abstract class NodeIterator<N extends MapNode<?, ?>, T> implements Iterator<T> {
  private final AbstractMap<?, ?> owner;
  private final int part;
  private int expectedChanges;
  private N current;
  N upcoming;

  NodeIterator(AbstractMap<?, ?> owner, int part, N first) {
    this.owner = owner;
    this.part = part;
    expectedChanges = owner.changeCount;
    upcoming = first;
  }

  /** Null at the end. */
  abstract N after(N node);

  abstract void discard(N node);

  public final boolean hasNext() {
    return upcoming != null;
  }

  public final T next() {
    N node = upcoming;
    if (owner.changeCount != expectedChanges) throw new ConcurrentModificationException();
    if (node == null) throw new NoSuchElementException();
    current = node;
    upcoming = after(node);
    if (part == MapViews.ENTRIES) return (T) node;
    return part == MapViews.KEYS ? (T) node.key : (T) node.value;
  }

  public final void remove() {
    if (current == null) throw new IllegalStateException();
    if (owner.changeCount != expectedChanges) throw new ConcurrentModificationException();
    discard(current);
    current = null;
    expectedChanges = owner.changeCount;
  }
}
