package java.util;

import shufflelab.util.Elements;
import shufflelab.util.Frozen;
import shufflelab.util.TwoWay;

/** A map with a first and a last entry. */
public interface SequencedMap<K, V> extends Map<K, V> {
  SequencedMap<K, V> reversed();

  default Map.Entry<K, V> firstEntry() {
    return isEmpty() ? null : new Frozen.Pair<K, V>(entrySet().iterator().next());
  }

  default Map.Entry<K, V> lastEntry() {
    return reversed().firstEntry();
  }

  default Map.Entry<K, V> pollFirstEntry() {
    return isEmpty() ? null : new Frozen.Pair<K, V>(Elements.removeNext(entrySet().iterator()));
  }

  default Map.Entry<K, V> pollLastEntry() {
    return reversed().pollFirstEntry();
  }

  default V putFirst(K key, V value) {
    throw new UnsupportedOperationException();
  }

  default V putLast(K key, V value) {
    throw new UnsupportedOperationException();
  }

  default SequencedSet<K> sequencedKeySet() {
    return new TwoWay.OfSet<K>(keySet(), reversed().keySet());
  }

  default SequencedCollection<V> sequencedValues() {
    return new TwoWay<V>(values(), reversed().values());
  }

  default SequencedSet<Map.Entry<K, V>> sequencedEntrySet() {
    return new TwoWay.OfSet<Map.Entry<K, V>>(entrySet(), reversed().entrySet());
  }
}
