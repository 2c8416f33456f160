package java.util;

/** A map that keeps its keys in order. */
public interface SortedMap<K, V> extends SequencedMap<K, V> {
  Comparator<? super K> comparator();

  SortedMap<K, V> subMap(K fromKey, K toKey);

  SortedMap<K, V> headMap(K toKey);

  SortedMap<K, V> tailMap(K fromKey);

  K firstKey();

  K lastKey();

  default SortedMap<K, V> reversed() {
    throw new UnsupportedOperationException("SortedMap.reversed() is supported only on a NavigableMap");
  }
}
