package java.util;

/** A set's methods, derived from iterator() and size(). */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
  protected AbstractSet() {}

  public boolean equals(Object other) {
    if (other == this) return true;
    try {
      return other instanceof Set<?> set && set.size() == size() && containsAll(set);
    } catch (ClassCastException | NullPointerException unfitElement) {
      return false;
    }
  }

  public int hashCode() {
    int sum = 0;
    for (Object element : this) sum += Objects.hashCode(element);
    return sum;
  }

  public boolean removeAll(Collection<?> other) {
    if (size() <= other.size()) return super.removeAll(other);
    boolean changed = false;
    for (Object element : other) changed |= remove(element);
    return changed;
  }
}
