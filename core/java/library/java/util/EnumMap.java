package java.util;

import java.io.Serializable;
import shufflelab.util.MapNode;

/** A map from an enum's constants, in their order. Its iterators tolerate changes. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
  final Class<K> keyType;
  /** By ordinal. */
  private MapNode<K, V>[] nodes;
  private int size;

  public EnumMap(Class<K> keyType) {
    this.keyType = keyType;
    nodes = new MapNode[keyType.getEnumConstants().length];
  }

  public EnumMap(EnumMap<K, ? extends V> other) {
    this((Map<K, ? extends V>) other);
  }

  public EnumMap(Map<K, ? extends V> other) {
    this(EnumMap.<K>keyTypeOf(other));
    putAll(other);
  }

  public int size() {
    return size;
  }

  public V put(K key, V value) {
    int ordinal = key.ordinal();
    if (!keyType.isInstance(key)) throw new ClassCastException(key.getClass() + " != " + keyType);
    if (nodes[ordinal] == null) {
      nodes[ordinal] = new MapNode<K, V>();
      nodes[ordinal].key = key;
      size++;
    }
    return nodes[ordinal].setValue(value);
  }

  public V remove(Object key) {
    Map.Entry<K, V> entry = lookUpEntry(key);
    if (entry == null) return null;
    nodes[entry.getKey().ordinal()] = null;
    size--;
    return entry.getValue();
  }

  public void clear() {
    Arrays.fill(nodes, null);
    size = 0;
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this);
  }

  public EnumMap<K, V> clone() {
    EnumMap<K, V> copy = (EnumMap<K, V>) shallowClone();
    copy.nodes = new MapNode[nodes.length];
    copy.size = 0;
    copy.putAll(this);
    return copy;
  }

  Map.Entry<K, V> lookUpEntry(Object key) {
    return keyType.isInstance(key) ? nodes[((Enum<?>) key).ordinal()] : null;
  }

  <T> Iterator<T> iterateOver(int part) {
    return new NodeIterator<MapNode<K, V>, T>(this, part, firstFrom(0)) {
      MapNode<K, V> after(MapNode<K, V> node) {
        return firstFrom(node.key.ordinal() + 1);
      }

      void discard(MapNode<K, V> node) {
        EnumMap.this.remove(node.key);
      }
    };
  }

  private MapNode<K, V> firstFrom(int ordinal) {
    while (ordinal < nodes.length && nodes[ordinal] == null) ordinal++;
    return ordinal < nodes.length ? nodes[ordinal] : null;
  }

  private static <K extends Enum<K>> Class<K> keyTypeOf(Map<K, ?> map) {
    if (map instanceof EnumMap) return ((EnumMap<K, ?>) map).keyType;
    if (map.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
    return map.keySet().iterator().next().getDeclaringClass();
  }
}
