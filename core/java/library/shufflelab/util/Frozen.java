package shufflelab.util;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;

/**
 * What List.of, Set.of and Map.of make: collections that refuse changes and nulls. Java shuffles such sets and maps
 * differently in each run; these keep the order of the arguments.
 */
public final class Frozen {
  private Frozen() {}

  /** Keeps the array. */
  public static <E> List<E> listOf(Object[] elements) {
    for (Object element : elements) Objects.requireNonNull(element);
    return new FrozenList<E>((E[]) elements);
  }

  public static <E> Set<E> setOf(Object[] elements) {
    Set<E> set = new LinkedHashSet<E>();
    for (Object element : elements) {
      if (!set.add((E) Objects.requireNonNull(element))) {
        throw new IllegalArgumentException("duplicate element: " + element);
      }
    }
    return new FrozenSet<E>(set);
  }

  public static <K, V> Map<K, V> mapOf(Object... keysAndValues) {
    Map<K, V> map = new LinkedHashMap<K, V>();
    for (int i = 0; i < keysAndValues.length; i += 2) addNew(map, (K) keysAndValues[i], (V) keysAndValues[i + 1]);
    return new FrozenMap<K, V>(map);
  }

  public static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
    Map<K, V> map = new LinkedHashMap<K, V>();
    for (Object element : entries) {
      Map.Entry<K, V> entry = (Map.Entry<K, V>) element;
      addNew(map, entry.getKey(), entry.getValue());
    }
    return new FrozenMap<K, V>(map);
  }

  private static <K, V> void addNew(Map<K, V> map, K key, V value) {
    if (key == null || value == null) throw new NullPointerException();
    if (map.put(key, value) != null) throw new IllegalArgumentException("duplicate key: " + key);
  }

  /** An entry that cannot change. */
  public static class Pair<K, V> extends BaseEntry<K, V> {
    private final K key;
    private final V value;

    public Pair(K key, V value) {
      this.key = key;
      this.value = value;
    }

    public Pair(Map.Entry<? extends K, ? extends V> entry) {
      this(entry.getKey(), entry.getValue());
    }

    public K getKey() {
      return key;
    }

    public V getValue() {
      return value;
    }

    public V setValue(V newValue) {
      throw new UnsupportedOperationException("not supported");
    }
  }

  private static final class FrozenList<E> extends ReadOnlyList<E> implements RandomAccess {
    private final E[] elements;

    FrozenList(E[] elements) {
      super(Arrays.<E>asList(elements));
      this.elements = elements;
    }

    public E get(int index) {
      int size = elements.length;
      // Java's lists of one or two elements have a message of their own.
      if ((index < 0 || index >= size) && (size == 1 || size == 2)) {
        throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
      }
      return elements[index];
    }

    public boolean contains(Object element) {
      return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
      return list.indexOf(Objects.requireNonNull(element));
    }
  }

  private static final class FrozenSet<E> extends ReadOnlySet<E> {
    FrozenSet(Set<E> set) {
      super(set);
    }

    public boolean contains(Object element) {
      return contents.contains(Objects.requireNonNull(element));
    }
  }

  private static final class FrozenMap<K, V> extends ReadOnlyMap<K, V> {
    FrozenMap(Map<K, V> map) {
      super(map);
    }

    public boolean containsKey(Object key) {
      return get(key) != null;
    }

    public V get(Object key) {
      return contents.get(Objects.requireNonNull(key));
    }
  }
}
