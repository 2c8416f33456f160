package java.util;

import java.util.function.Consumer;
import shufflelab.util.Elements;

/** The live views of a map's keys, values and entries. */
final class MapViews {
  static final int KEYS = 0;
  static final int VALUES = 1;
  static final int ENTRIES = 2;

  private MapViews() {}

  static <T> Iterator<T> project(Iterator<? extends Map.Entry<?, ?>> entries, int part) {
    if (part == ENTRIES) return (Iterator<T>) entries;
    return Elements.mapped(entries, entry -> (T) (part == KEYS ? (Object) entry.getKey() : (Object) entry.getValue()));
  }

  /** Unlike a loop, forEach on a HashMap's view notices a change made for the last element. */
  private static <T> void visit(AbstractMap<?, ?> map, Iterator<T> elements, Consumer<? super T> action) {
    int expectedChanges = map.changeCount;
    elements.forEachRemaining(action);
    if (map instanceof HashMap && map.changeCount != expectedChanges) throw new ConcurrentModificationException();
  }

  static class Keys<K> extends AbstractSet<K> {
    private final AbstractMap<K, ?> map;

    Keys(AbstractMap<K, ?> map) {
      this.map = map;
    }

    public Iterator<K> iterator() {
      return map.<K>iterateOver(KEYS);
    }

    public void forEach(Consumer<? super K> action) {
      visit(map, iterator(), action);
    }

    public int size() {
      return map.size();
    }

    public boolean contains(Object key) {
      return map.containsKey(key);
    }

    public boolean remove(Object key) {
      int before = map.size();
      map.remove(key);
      return map.size() != before;
    }

    public void clear() {
      map.clear();
    }
  }

  static final class Values<V> extends AbstractCollection<V> {
    private final AbstractMap<?, V> map;

    Values(AbstractMap<?, V> map) {
      this.map = map;
    }

    public Iterator<V> iterator() {
      return map.<V>iterateOver(VALUES);
    }

    public void forEach(Consumer<? super V> action) {
      visit(map, iterator(), action);
    }

    public int size() {
      return map.size();
    }

    public boolean contains(Object value) {
      return map.containsValue(value);
    }

    public void clear() {
      map.clear();
    }
  }

  /** Only for a map that overrides iterateOver, size and clear. */
  static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final AbstractMap<K, V> map;

    Entries(AbstractMap<K, V> map) {
      this.map = map;
    }

    public Iterator<Map.Entry<K, V>> iterator() {
      return map.<Map.Entry<K, V>>iterateOver(ENTRIES);
    }

    public void forEach(Consumer<? super Map.Entry<K, V>> action) {
      visit(map, iterator(), action);
    }

    public int size() {
      return map.size();
    }

    public boolean contains(Object candidate) {
      if (!(candidate instanceof Map.Entry)) return false;
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) candidate;
      Map.Entry<K, V> own = map.lookUpEntry(entry.getKey());
      return own != null && Objects.equals(own.getValue(), entry.getValue());
    }

    public boolean remove(Object candidate) {
      if (!contains(candidate)) return false;
      map.remove(((Map.Entry<?, ?>) candidate).getKey());
      return true;
    }

    public void clear() {
      map.clear();
    }
  }
}
