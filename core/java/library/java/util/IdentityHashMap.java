package java.util;

import java.io.Serializable;
import shufflelab.util.MapNode;

/** A map that compares keys with ==. Its order follows the identity hashes, which differ from run to run in Java. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
  /** Equal to another exactly when both hold the same key. */
  private static final class Identity {
    final Object key;

    Identity(Object key) {
      this.key = key;
    }

    public boolean equals(Object other) {
      return ((Identity) other).key == key;
    }

    public int hashCode() {
      return System.identityHashCode(key);
    }
  }

  private static final class Node<K, V> extends MapNode<K, V> {
    public boolean equals(Object other) {
      return other instanceof Map.Entry<?, ?> entry && entry.getKey() == key && entry.getValue() == value;
    }

    public int hashCode() {
      return System.identityHashCode(key) ^ System.identityHashCode(value);
    }
  }

  private HashMap<Identity, Node<K, V>> nodes = new HashMap<Identity, Node<K, V>>();

  public IdentityHashMap() {}

  public IdentityHashMap(int expectedMaxSize) {
    if (expectedMaxSize < 0) throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedMaxSize);
  }

  public IdentityHashMap(Map<? extends K, ? extends V> other) {
    putAll(other);
  }

  public int size() {
    return nodes.size();
  }

  public V put(K key, V value) {
    Identity identity = new Identity(key);
    Node<K, V> node = nodes.get(identity);
    if (node == null) {
      node = new Node<K, V>();
      node.key = key;
      nodes.put(identity, node);
    }
    return node.setValue(value);
  }

  public V remove(Object key) {
    Node<K, V> node = nodes.remove(new Identity(key));
    return node == null ? null : node.value;
  }

  public boolean containsValue(Object value) {
    for (Node<K, V> node : nodes.values()) {
      if (node.value == value) return true;
    }
    return false;
  }

  public void clear() {
    nodes.clear();
  }

  public Set<Map.Entry<K, V>> entrySet() {
    return new MapViews.Entries<K, V>(this);
  }

  public Object clone() {
    IdentityHashMap<K, V> copy = (IdentityHashMap<K, V>) shallowClone();
    copy.nodes = new HashMap<Identity, Node<K, V>>();
    copy.putAll(this);
    return copy;
  }

  Map.Entry<K, V> lookUpEntry(Object key) {
    return nodes.get(new Identity(key));
  }

  <T> Iterator<T> iterateOver(int part) {
    return MapViews.<T>project(nodes.values().iterator(), part);
  }
}
