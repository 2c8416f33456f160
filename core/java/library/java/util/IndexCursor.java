package java.util;

/** A fail-fast iterator over a list that is reached by index. */
class IndexCursor<E> implements ListIterator<E> {
  private final AbstractList<E> list;
  int position;
  int current = -1;
  int expectedModCount;

  IndexCursor(AbstractList<E> list, int position) {
    this.list = list;
    this.position = position;
    expectedModCount = list.modCount;
  }

  public boolean hasNext() {
    return position != list.size();
  }

  public boolean hasPrevious() {
    return position != 0;
  }

  public int nextIndex() {
    return position;
  }

  public int previousIndex() {
    return position - 1;
  }

  public E next() {
    E element = visit(position);
    position++;
    return element;
  }

  public E previous() {
    E element = visit(position - 1);
    position--;
    return element;
  }

  public void remove() {
    checkCurrent();
    list.remove(current);
    position = current;
    acceptChange();
  }

  public void set(E element) {
    checkCurrent();
    list.set(current, element);
  }

  public void add(E element) {
    checkUnchanged();
    list.add(position, element);
    position++;
    acceptChange();
  }

  private E visit(int index) {
    checkUnchanged();
    if (index < 0 || index >= list.size()) throw new NoSuchElementException();
    current = index;
    return list.get(index);
  }

  private void acceptChange() {
    current = -1;
    expectedModCount = list.modCount;
  }

  private void checkCurrent() {
    if (current < 0) throw new IllegalStateException();
    checkUnchanged();
  }

  private void checkUnchanged() {
    if (list.modCount != expectedModCount) throw new ConcurrentModificationException();
  }
}
