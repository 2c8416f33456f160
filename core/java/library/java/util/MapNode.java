package java.util;

import shufflelab.util.BaseEntry;

/** An entry that a map keeps, with fields for the map to reach without calls. */
class MapNode<K, V> extends BaseEntry<K, V> {
  K key;
  V value;

  public final K getKey() {
    return key;
  }

  public final V getValue() {
    return value;
  }

  public V setValue(V newValue) {
    V replaced = value;
    value = newValue;
    return replaced;
  }
}
