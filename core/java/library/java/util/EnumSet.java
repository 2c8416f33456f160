package java.util;

import java.io.Serializable;

/** A set of an enum's constants, in their order. */
public final class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
  private final EnumMap<E, Object> members;

  private EnumSet(EnumMap<E, Object> members) {
    this.members = members;
  }

  public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> elementType) {
    return new EnumSet<E>(new EnumMap<E, Object>(elementType));
  }

  public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> elementType) {
    return EnumSet.<E>noneOf(elementType).with(elementType.getEnumConstants());
  }

  public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> other) {
    return other.clone();
  }

  public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> other) {
    if (other instanceof EnumSet) return ((EnumSet<E>) other).clone();
    if (other.isEmpty()) throw new IllegalArgumentException("Collection is empty");
    return EnumSet.<E>of(other.iterator().next()).with(other.toArray());
  }

  public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> other) {
    EnumSet<E> set = EnumSet.<E>allOf(other.members.keyType);
    set.removeAll(other);
    return set;
  }

  public static <E extends Enum<E>> EnumSet<E> of(E element) {
    return EnumSet.<E>noneOf(element.getDeclaringClass()).with(new Object[] {element});
  }

  public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
    return EnumSet.<E>of(first).with(rest);
  }

  public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
    if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
    Object[] constants = from.getDeclaringClass().getEnumConstants();
    return EnumSet.<E>of(to).with(Arrays.copyOfRange(constants, from.ordinal(), to.ordinal()));
  }

  public int size() {
    return members.size();
  }

  public boolean contains(Object element) {
    return members.containsKey(element);
  }

  public boolean add(E element) {
    return members.put(element, HashSet.PRESENT) == null;
  }

  public boolean remove(Object element) {
    return members.remove(element) != null;
  }

  public Iterator<E> iterator() {
    return members.<E>iterateOver(MapViews.KEYS);
  }

  public EnumSet<E> clone() {
    return new EnumSet<E>(members.clone());
  }

  private EnumSet<E> with(Object[] elements) {
    for (Object element : elements) add((E) element);
    return this;
  }
}
