package shufflelab.util;

import java.util.Set;

/** A set view that refuses every change. */
public class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
  public ReadOnlySet(Set<? extends E> set) {
    super(set);
  }

  public boolean equals(Object other) {
    return contents.equals(other);
  }

  public int hashCode() {
    return contents.hashCode();
  }
}
