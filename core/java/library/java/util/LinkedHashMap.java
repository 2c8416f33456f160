package java.util;

import shufflelab.util.HashNode;

/** A hash table that iterates in the order of insertion, or of last access. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
  private static final class Link<K, V> extends HashNode<K, V> {
    Link<K, V> older;
    Link<K, V> newer;
  }

  private Link<K, V> oldest;
  private Link<K, V> newest;
  /** Set during putFirst. */
  private boolean placesFirst;
  /** False while a constructor runs, as a subclass is not ready to be asked then. */
  private boolean evicts = true;

  public LinkedHashMap() {}

  public LinkedHashMap(int initialCapacity) {
    super(initialCapacity);
  }

  public LinkedHashMap(int initialCapacity, float loadFactor) {
    super(initialCapacity, loadFactor);
  }

  public LinkedHashMap(int initialCapacity, float loadFactor, boolean accessOrder) {
    super(initialCapacity, loadFactor);
    tracksAccess = accessOrder;
  }

  public LinkedHashMap(Map<? extends K, ? extends V> other) {
    evicts = false;
    copyFrom(other);
    evicts = true;
  }

  public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int numMappings) {
    return new LinkedHashMap<K, V>(capacityFor(numMappings, "mappings"));
  }

  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
    return false;
  }

  public V putFirst(K key, V value) {
    return putAtEnd(key, value, true);
  }

  public V putLast(K key, V value) {
    return putAtEnd(key, value, false);
  }

  public SequencedMap<K, V> reversed() {
    return new Reversed<K, V>(this);
  }

  public void clear() {
    super.clear();
    nodesForgotten();
  }

  HashNode<K, V> createNode() {
    Link<K, V> link = new Link<K, V>();
    place(link);
    return link;
  }

  void nodeAccessed(HashNode<K, V> node) {
    if (node == (placesFirst ? oldest : newest)) return;
    nodeRemoved(node);
    place((Link<K, V>) node);
    changeCount++;
  }

  void nodeAdded() {
    if (evicts && removeEldestEntry(oldest) && oldest != null) unlink(oldest, true);
  }

  void nodeRemoved(HashNode<K, V> node) {
    Link<K, V> link = (Link<K, V>) node;
    join(link.older, link.newer);
  }

  void nodesForgotten() {
    join(null, null);
  }

  <T> Iterator<T> iterateOver(int part) {
    return new LinkIterator<K, V, T>(this, part, false);
  }

  private V putAtEnd(K key, V value, boolean first) {
    placesFirst = first;
    try {
      HashNode<K, V> present = findNode(key);
      if (present != null) nodeAccessed(present);
      return put(key, value);
    } finally {
      placesFirst = false;
    }
  }

  private void place(Link<K, V> link) {
    Link<K, V> older = placesFirst ? null : newest;
    Link<K, V> newer = placesFirst ? oldest : null;
    join(older, link);
    join(link, newer);
  }

  /** Makes two links neighbours; null stands for an end. */
  private void join(Link<K, V> older, Link<K, V> newer) {
    if (older == null) oldest = newer;
    else older.newer = newer;
    if (newer == null) newest = older;
    else newer.older = older;
  }

  private static final class LinkIterator<K, V, T> extends NodeIterator<Link<K, V>, T> {
    private final LinkedHashMap<K, V> map;
    private final boolean backwards;

    LinkIterator(LinkedHashMap<K, V> map, int part, boolean backwards) {
      super(map, part, backwards ? map.newest : map.oldest);
      this.map = map;
      this.backwards = backwards;
    }

    Link<K, V> after(Link<K, V> link) {
      return backwards ? link.older : link.newer;
    }

    void discard(Link<K, V> link) {
      map.unlink(link, false);
    }
  }

  private static final class Reversed<K, V> extends AbstractMap<K, V> implements SequencedMap<K, V> {
    private final LinkedHashMap<K, V> forward;

    Reversed(LinkedHashMap<K, V> forward) {
      this.forward = forward;
    }

    public SequencedMap<K, V> reversed() {
      return forward;
    }

    public int size() {
      return forward.size();
    }

    public V get(Object key) {
      return forward.get(key);
    }

    public V put(K key, V value) {
      return forward.put(key, value);
    }

    public V putFirst(K key, V value) {
      return forward.putLast(key, value);
    }

    public V putLast(K key, V value) {
      return forward.putFirst(key, value);
    }

    public V remove(Object key) {
      return forward.remove(key);
    }

    public void clear() {
      forward.clear();
    }

    public Set<Map.Entry<K, V>> entrySet() {
      return new MapViews.Entries<K, V>(this);
    }

    Map.Entry<K, V> lookUpEntry(Object key) {
      return forward.findNode(key);
    }

    <T> Iterator<T> iterateOver(int part) {
      return new LinkIterator<K, V, T>(forward, part, true);
    }
  }
}
