package java.util;

import java.util.function.Consumer;
import shufflelab.util.Checks;
import shufflelab.util.Elements;
import shufflelab.util.MapSet;
import shufflelab.util.Orders;
import shufflelab.util.ReadOnlyCollection;
import shufflelab.util.ReadOnlyList;
import shufflelab.util.ReadOnlyMap;
import shufflelab.util.ReadOnlySet;
import shufflelab.util.ReadOnlySortedMap;
import shufflelab.util.ReadOnlySortedSet;
import shufflelab.util.TwoWay;

/** Algorithms on collections, and wrappers around them. */
public class Collections {
  public static final List EMPTY_LIST = new EmptyList<Object>();
  public static final Set EMPTY_SET = new EmptySet<Object>();
  public static final Map EMPTY_MAP = new EmptyMap<Object, Object>();

  private static Random shuffler;

  private Collections() {}

  public static <T extends Comparable<? super T>> void sort(List<T> list) {
    list.sort(null);
  }

  public static <T> void sort(List<T> list, Comparator<? super T> comparator) {
    list.sort(comparator);
  }

  public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
    return search(list, 0, list.size(), key, null);
  }

  public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> comparator) {
    return search(list, 0, list.size(), key, comparator);
  }

  public static void reverse(List<?> list) {
    rearrange(list, elements -> reverseRange(elements, 0, elements.length));
  }

  public static void rotate(List<?> list, int distance) {
    if (list.isEmpty()) return;
    int shift = Math.floorMod(distance, list.size());
    rearrange(list, elements -> {
      reverseRange(elements, 0, elements.length);
      reverseRange(elements, 0, shift);
      reverseRange(elements, shift, elements.length);
    });
  }

  public static void shuffle(List<?> list) {
    if (shuffler == null) shuffler = new Random();
    shuffle(list, shuffler);
  }

  public static void shuffle(List<?> list, Random random) {
    rearrange(list, elements -> {
      for (int last = elements.length - 1; last > 0; last--) exchange(elements, last, random.nextInt(last + 1));
    });
  }

  public static void swap(List<?> list, int i, int j) {
    List<Object> objects = (List<Object>) list;
    Object first = objects.get(i);
    objects.set(i, objects.set(j, first));
  }

  public static <T> void fill(List<? super T> list, T element) {
    rearrange(list, elements -> Arrays.fill(elements, element));
  }

  public static <T> void copy(List<? super T> destination, List<? extends T> source) {
    if (source.size() > destination.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
    Elements.overwrite(destination, source.toArray());
  }

  public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> collection) {
    return (T) extreme(collection, null, false);
  }

  public static <T> T min(Collection<? extends T> collection, Comparator<? super T> comparator) {
    return (T) extreme(collection, comparator, false);
  }

  public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> collection) {
    return (T) extreme(collection, null, true);
  }

  public static <T> T max(Collection<? extends T> collection, Comparator<? super T> comparator) {
    return (T) extreme(collection, comparator, true);
  }

  public static <T> boolean replaceAll(List<T> list, T oldValue, T newValue) {
    boolean changed = false;
    for (ListIterator<T> cursor = list.listIterator(); Elements.skipTo(cursor, oldValue); changed = true) {
      cursor.set(newValue);
    }
    return changed;
  }

  public static int indexOfSubList(List<?> source, List<?> target) {
    for (int start = 0; start + target.size() <= source.size(); start++) {
      if (target.equals(source.subList(start, start + target.size()))) return start;
    }
    return -1;
  }

  public static int lastIndexOfSubList(List<?> source, List<?> target) {
    for (int start = source.size() - target.size(); start >= 0; start--) {
      if (target.equals(source.subList(start, start + target.size()))) return start;
    }
    return -1;
  }

  public static int frequency(Collection<?> collection, Object element) {
    int count = 0;
    for (Iterator<?> iterator = collection.iterator(); Elements.skipTo(iterator, element); ) count++;
    return count;
  }

  public static boolean disjoint(Collection<?> first, Collection<?> second) {
    boolean searchFirst = first instanceof Set || !(second instanceof Set) && first.size() > second.size();
    Collection<?> searched = searchFirst ? first : second;
    Collection<?> walked = searchFirst ? second : first;
    for (Object element : walked) {
      if (searched.contains(element)) return false;
    }
    return true;
  }

  public static <T> boolean addAll(Collection<? super T> collection, T... elements) {
    boolean changed = false;
    for (T element : elements) changed |= collection.add(element);
    return changed;
  }

  public static <T> Comparator<T> reverseOrder() {
    return Orders.<T>reverse();
  }

  public static <T> Comparator<T> reverseOrder(Comparator<T> comparator) {
    return Orders.<T>reverse(comparator);
  }

  public static <T> Enumeration<T> enumeration(Collection<T> collection) {
    Iterator<T> iterator = collection.iterator();
    return new Enumeration<T>() {
      public boolean hasMoreElements() {
        return iterator.hasNext();
      }

      public T nextElement() {
        return iterator.next();
      }
    };
  }

  public static <T> ArrayList<T> list(Enumeration<T> enumeration) {
    ArrayList<T> list = new ArrayList<T>();
    while (enumeration.hasMoreElements()) list.add(enumeration.nextElement());
    return list;
  }

  public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
    checkEmpty(map);
    return new MapSet<E, Boolean>(map, Boolean.TRUE);
  }

  public static <E> SequencedSet<E> newSequencedSetFromMap(SequencedMap<E, Boolean> map) {
    checkEmpty(map);
    return new MapSet.Sequenced<E, Boolean>(map, Boolean.TRUE);
  }

  public static <T> Queue<T> asLifoQueue(Deque<T> deque) {
    return new AbstractQueue<T>() {
      public boolean offer(T element) {
        return deque.offerFirst(element);
      }

      public T poll() {
        return deque.pollFirst();
      }

      public T peek() {
        return deque.peekFirst();
      }

      public int size() {
        return deque.size();
      }

      public Iterator<T> iterator() {
        return deque.iterator();
      }
    };
  }

  public static final <T> List<T> emptyList() {
    return (List<T>) EMPTY_LIST;
  }

  public static final <T> Set<T> emptySet() {
    return (Set<T>) EMPTY_SET;
  }

  public static final <K, V> Map<K, V> emptyMap() {
    return (Map<K, V>) EMPTY_MAP;
  }

  public static <T> Iterator<T> emptyIterator() {
    return Collections.<T>emptyList().iterator();
  }

  public static <T> ListIterator<T> emptyListIterator() {
    return Collections.<T>emptyList().listIterator();
  }

  public static <T> Enumeration<T> emptyEnumeration() {
    return enumeration(Collections.<T>emptyList());
  }

  public static <E> SortedSet<E> emptySortedSet() {
    return Collections.<E>emptyNavigableSet();
  }

  public static <E> NavigableSet<E> emptyNavigableSet() {
    return unmodifiableNavigableSet(new TreeSet<E>());
  }

  public static final <K, V> SortedMap<K, V> emptySortedMap() {
    return Collections.<K, V>emptyNavigableMap();
  }

  public static final <K, V> NavigableMap<K, V> emptyNavigableMap() {
    return new ReadOnlySortedMap<K, V>(new TreeMap<K, V>());
  }

  public static <T> List<T> singletonList(T element) {
    return new Copies<T>(1, element);
  }

  public static <T> List<T> nCopies(int count, T element) {
    if (count < 0) throw new IllegalArgumentException("List length = " + count);
    return new Copies<T>(count, element);
  }

  public static <T> Set<T> singleton(T element) {
    return new ReadOnlySet<T>(new HashSet<T>(singletonList(element)));
  }

  public static <K, V> Map<K, V> singletonMap(K key, V value) {
    Map<K, V> map = new HashMap<K, V>(2);
    map.put(key, value);
    return new ReadOnlyMap<K, V>(map);
  }

  public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> collection) {
    return new ReadOnlyCollection<T>(collection);
  }

  public static <T> List<T> unmodifiableList(List<? extends T> list) {
    return new ReadOnlyList<T>(list);
  }

  public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
    return new ReadOnlySet<T>(set);
  }

  public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) {
    return new ReadOnlySortedSet<T>(set);
  }

  public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> set) {
    return new ReadOnlySortedSet<T>(set);
  }

  public static <T> SequencedCollection<T> unmodifiableSequencedCollection(
      SequencedCollection<? extends T> collection) {
    return new TwoWay<T>(new ReadOnlyCollection<T>(collection), new ReadOnlyCollection<T>(collection.reversed()));
  }

  public static <T> SequencedSet<T> unmodifiableSequencedSet(SequencedSet<? extends T> set) {
    return new TwoWay.OfSet<T>(new ReadOnlySet<T>(set), new ReadOnlySet<T>(set.reversed()));
  }

  public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
    return new ReadOnlyMap<K, V>(map);
  }

  public static <K, V> SequencedMap<K, V> unmodifiableSequencedMap(SequencedMap<? extends K, ? extends V> map) {
    return new ReadOnlyMap.Sequenced<K, V>(map);
  }

  public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
    return new ReadOnlySortedMap<K, V>(map);
  }

  public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> map) {
    return new ReadOnlySortedMap<K, V>(map);
  }

  // Threads never switch inside library code, so every collection is synchronized already.

  public static <T> Collection<T> synchronizedCollection(Collection<T> collection) {
    return Objects.requireNonNull(collection);
  }

  public static <T> List<T> synchronizedList(List<T> list) {
    return Objects.requireNonNull(list);
  }

  public static <T> Set<T> synchronizedSet(Set<T> set) {
    return Objects.requireNonNull(set);
  }

  public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) {
    return Objects.requireNonNull(set);
  }

  public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> set) {
    return Objects.requireNonNull(set);
  }

  public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
    return Objects.requireNonNull(map);
  }

  public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) {
    return Objects.requireNonNull(map);
  }

  public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> map) {
    return Objects.requireNonNull(map);
  }

  static int search(List<?> list, int from, int to, Object key, Comparator<?> order) {
    while (from < to) {
      int middle = (from + to - 1) >>> 1;
      int sign = Orders.compare(order, list.get(middle), key);
      if (sign == 0) return middle;
      if (sign < 0) from = middle + 1;
      else to = middle;
    }
    return -from - 1;
  }

  private static Object extreme(Collection<?> collection, Comparator<?> order, boolean greatest) {
    Iterator<?> iterator = collection.iterator();
    Object best = iterator.next();
    while (iterator.hasNext()) {
      Object rival = iterator.next();
      int sign = Orders.compare(order, rival, best);
      if (greatest ? sign > 0 : sign < 0) best = rival;
    }
    return best;
  }

  private static void rearrange(List<?> list, Consumer<Object[]> change) {
    Object[] elements = list.toArray();
    change.accept(elements);
    if (elements.length != 1 || elements[0] != list.get(0)) Elements.overwrite(list, elements);
  }

  private static void reverseRange(Object[] elements, int from, int to) {
    while (from < --to) exchange(elements, from++, to);
  }

  private static void exchange(Object[] elements, int i, int j) {
    Object first = elements[i];
    elements[i] = elements[j];
    elements[j] = first;
  }

  private static void checkEmpty(Map<?, ?> map) {
    if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
  }

  private static final class EmptyList<E> extends AbstractList<E> implements RandomAccess {
    public int size() {
      return 0;
    }

    public E get(int index) {
      throw new IndexOutOfBoundsException("Index: " + index);
    }
  }

  private static final class EmptySet<E> extends AbstractSet<E> {
    public int size() {
      return 0;
    }

    public Iterator<E> iterator() {
      return Collections.<E>emptyIterator();
    }
  }

  private static final class EmptyMap<K, V> extends AbstractMap<K, V> {
    public Set<Map.Entry<K, V>> entrySet() {
      return Collections.<Map.Entry<K, V>>emptySet();
    }
  }

  private static final class Copies<E> extends AbstractList<E> implements RandomAccess {
    private final int count;
    private final E element;

    Copies(int count, E element) {
      this.count = count;
      this.element = element;
    }

    public int size() {
      return count;
    }

    public E get(int index) {
      // Java words this differently for singletonList and nCopies.
      if (count == 1) Checks.index(index, count);
      else Objects.checkIndex(index, count);
      return element;
    }

    public void sort(Comparator<? super E> comparator) {
      if (count != 1) super.sort(comparator);
    }
  }
}
