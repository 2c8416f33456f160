package shufflelab.util;

import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedMap;

/** A sorted map view that refuses every change. It navigates if the map behind it does. */
public final class ReadOnlySortedMap<K, V> extends ReadOnlyMap<K, V> implements NavigableMap<K, V> {
  private final SortedMap<K, V> map;

  public ReadOnlySortedMap(SortedMap<K, ? extends V> map) {
    super(map);
    this.map = (SortedMap<K, V>) map;
  }

  public Comparator<? super K> comparator() {
    return map.comparator();
  }

  public K firstKey() {
    return map.firstKey();
  }

  public K lastKey() {
    return map.lastKey();
  }

  public SortedMap<K, V> subMap(K fromKey, K toKey) {
    return new ReadOnlySortedMap<K, V>(map.subMap(fromKey, toKey));
  }

  public SortedMap<K, V> headMap(K toKey) {
    return new ReadOnlySortedMap<K, V>(map.headMap(toKey));
  }

  public SortedMap<K, V> tailMap(K fromKey) {
    return new ReadOnlySortedMap<K, V>(map.tailMap(fromKey));
  }

  public Map.Entry<K, V> lowerEntry(K key) {
    return navigable().lowerEntry(key);
  }

  public Map.Entry<K, V> floorEntry(K key) {
    return navigable().floorEntry(key);
  }

  public Map.Entry<K, V> ceilingEntry(K key) {
    return navigable().ceilingEntry(key);
  }

  public Map.Entry<K, V> higherEntry(K key) {
    return navigable().higherEntry(key);
  }

  public K lowerKey(K key) {
    return navigable().lowerKey(key);
  }

  public K floorKey(K key) {
    return navigable().floorKey(key);
  }

  public K ceilingKey(K key) {
    return navigable().ceilingKey(key);
  }

  public K higherKey(K key) {
    return navigable().higherKey(key);
  }

  public NavigableMap<K, V> descendingMap() {
    return new ReadOnlySortedMap<K, V>(navigable().descendingMap());
  }

  public NavigableSet<K> navigableKeySet() {
    return new ReadOnlySortedSet<K>(navigable().navigableKeySet());
  }

  public NavigableSet<K> descendingKeySet() {
    return navigableKeySet().descendingSet();
  }

  public NavigableMap<K, V> subMap(K fromKey, boolean fromInclusive, K toKey, boolean toInclusive) {
    return new ReadOnlySortedMap<K, V>(navigable().subMap(fromKey, fromInclusive, toKey, toInclusive));
  }

  public NavigableMap<K, V> headMap(K toKey, boolean inclusive) {
    return new ReadOnlySortedMap<K, V>(navigable().headMap(toKey, inclusive));
  }

  public NavigableMap<K, V> tailMap(K fromKey, boolean inclusive) {
    return new ReadOnlySortedMap<K, V>(navigable().tailMap(fromKey, inclusive));
  }

  private NavigableMap<K, V> navigable() {
    return (NavigableMap<K, V>) map;
  }
}
