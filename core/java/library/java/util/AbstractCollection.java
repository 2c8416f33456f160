package java.util;

import shufflelab.util.Elements;

/** A collection's methods, derived from iterator() and size(). */
public abstract class AbstractCollection<E> implements Collection<E> {
  protected AbstractCollection() {}

  public abstract Iterator<E> iterator();

  public abstract int size();

  public boolean isEmpty() {
    return size() == 0;
  }

  public boolean contains(Object element) {
    return Elements.skipTo(iterator(), element);
  }

  public Object[] toArray() {
    Object[] elements = new Object[size()];
    int count = 0;
    for (Object element : this) {
      if (count == elements.length) elements = Arrays.copyOf(elements, 2 * count + 1);
      elements[count++] = element;
    }
    return count == elements.length ? elements : Arrays.copyOf(elements, count);
  }

  public <T> T[] toArray(T[] array) {
    Object[] elements = toArray();
    T[] result = array.length < elements.length ? Arrays.copyOf(array, elements.length) : array;
    for (int i = 0; i < elements.length; i++) result[i] = (T) elements[i];
    if (result.length > elements.length) result[elements.length] = null;
    return result;
  }

  public boolean add(E element) {
    throw new UnsupportedOperationException();
  }

  public boolean remove(Object element) {
    return Elements.removeFirstEqual(iterator(), element);
  }

  public boolean containsAll(Collection<?> other) {
    for (Object element : other) {
      if (!contains(element)) return false;
    }
    return true;
  }

  public boolean addAll(Collection<? extends E> other) {
    boolean changed = false;
    for (E element : other) changed |= add(element);
    return changed;
  }

  public boolean removeAll(Collection<?> other) {
    Objects.requireNonNull(other);
    return removeIf(element -> other.contains(element));
  }

  public boolean retainAll(Collection<?> other) {
    Objects.requireNonNull(other);
    return removeIf(element -> !other.contains(element));
  }

  public void clear() {
    for (Iterator<E> iterator = iterator(); iterator.hasNext(); ) Elements.removeNext(iterator);
  }

  public String toString() {
    StringBuilder text = new StringBuilder("[");
    String separator = "";
    for (Object element : this) {
      text.append(separator).append(element == this ? "(this Collection)" : String.valueOf(element));
      separator = ", ";
    }
    return text.append(']').toString();
  }

  final Object shallowClone() {
    try {
      return super.clone();
    } catch (CloneNotSupportedException notCloneable) {
      throw new IllegalStateException(notCloneable);
    }
  }
}
