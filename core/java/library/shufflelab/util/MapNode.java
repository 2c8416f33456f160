package shufflelab.util;

/** An entry that a map keeps, with fields for the map to reach without calls. */
public class MapNode<K, V> extends BaseEntry<K, V> {
  public K key;
  public V value;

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
