package java.util;

import shufflelab.util.Checks;

/** The view that subList gives. Its modCount is the one it last saw in its parent. */
final class ListWindow<E> extends AbstractList<E> {
  private final AbstractList<E> parent;
  private final int offset;
  private int size;

  ListWindow(AbstractList<E> parent, int fromIndex, int toIndex) {
    this.parent = parent;
    offset = fromIndex;
    size = toIndex - fromIndex;
    modCount = parent.modCount;
  }

  public int size() {
    if (parent instanceof ListWindow) parent.size(); // Checks the windows further out.
    if (parent.modCount != modCount) throw new ConcurrentModificationException();
    return size;
  }

  public E get(int index) {
    return parent.get(offset + Objects.checkIndex(index, size()));
  }

  public E set(int index, E element) {
    return parent.set(offset + Objects.checkIndex(index, size()), element);
  }

  public void add(int index, E element) {
    Checks.position(index, size());
    parent.add(offset + index, element);
    resize(1);
  }

  public boolean addAll(Collection<? extends E> other) {
    return addAll(size, other);
  }

  public E remove(int index) {
    E removed = parent.remove(offset + Objects.checkIndex(index, size()));
    resize(-1);
    return removed;
  }

  protected void removeRange(int fromIndex, int toIndex) {
    parent.removeRange(offset + fromIndex, offset + toIndex);
    resize(fromIndex - toIndex);
  }

  private void resize(int change) {
    size += change;
    modCount = parent.modCount;
  }
}
