package shufflelab.util;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SequencedSet;

/** A map's keys as a set that can be added to. */
public class MapSet<E, V> extends AbstractSet<E> {
  final Map<E, V> map;
  final V marker;

  public MapSet(Map<E, V> map, V marker) {
    this.map = map;
    this.marker = marker;
  }

  public int size() {
    return map.size();
  }

  public boolean contains(Object element) {
    return map.containsKey(element);
  }

  public boolean add(E element) {
    return map.put(element, marker) == null;
  }

  public boolean remove(Object element) {
    return map.remove(element) != null;
  }

  public void clear() {
    map.clear();
  }

  public Iterator<E> iterator() {
    return map.keySet().iterator();
  }

  /** The same for a sequenced map. */
  public static final class Sequenced<E, V> extends MapSet<E, V> implements SequencedSet<E> {
    public Sequenced(SequencedMap<E, V> map, V marker) {
      super(map, marker);
    }

    public void addFirst(E element) {
      sequence().putFirst(element, marker);
    }

    public void addLast(E element) {
      sequence().putLast(element, marker);
    }

    public SequencedSet<E> reversed() {
      return new Sequenced<E, V>(sequence().reversed(), marker);
    }

    private SequencedMap<E, V> sequence() {
      return (SequencedMap<E, V>) map;
    }
  }
}
