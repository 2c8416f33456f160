package shufflelab.commons;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Comparator;

/** Both CompareToBuilders. B is the subclass, so that calls can be chained. */
public abstract class Ordering<B extends Ordering<B>> {
  private int order;

  public static int reflectionCompare(Object a, Object b, boolean withTransients) {
    return compareFields(a, b, withTransients);
  }

  public static int reflectionCompare(Object a, Object b, String... excluded) {
    return compareFields(a, b, false, excluded);
  }

  public B append(Object a, Object b) { return append(a, b, null); }

  public B append(Object a, Object b, Comparator<?> comparator) {
    return appendSuper(order != 0 ? 0 : compare(a, b, comparator));
  }

  public B append(boolean a, boolean b) { return appendSuper(Boolean.compare(a, b)); }
  public B append(byte a, byte b) { return appendNarrow(a - b); }
  public B append(short a, short b) { return appendNarrow(a - b); }
  public B append(char a, char b) { return appendNarrow(a - b); }
  public B append(long a, long b) { return appendSuper(Long.compare(a, b)); }
  public B append(float a, float b) { return appendSuper(Float.compare(a, b)); }
  public B append(double a, double b) { return appendSuper(Double.compare(a, b)); }
  public int toComparison() { return order; }

  public B appendSuper(int comparison) {
    if (order == 0) order = comparison;
    return (B) this;
  }

  /** commons-lang3 reports the difference of two narrow integers, commons-lang only its sign. */
  protected B appendNarrow(int difference) { return appendSuper(difference); }

  private static int compareFields(Object a, Object b, boolean withTransients, String... excluded) {
    if (a == b) return 0;
    if (a == null || b == null) throw new NullPointerException();
    if (!a.getClass().isInstance(b)) throw new ClassCastException();
    for (Field field : Fields.of(a.getClass(), false, withTransients, excluded)) {
      int order = compare(Fields.read(field, a), Fields.read(field, b), null);
      if (order != 0) return order;
    }
    return 0;
  }

  /** Null comes first, and a shorter array before a longer one. */
  private static int compare(Object a, Object b, Comparator<?> comparator) {
    if (a == b || a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
    if (!a.getClass().isArray()) {
      return comparator == null ? ((Comparable<Object>) a).compareTo(b)
                                : ((Comparator<Object>) comparator).compare(a, b);
    }
    int order = Integer.compare(Array.getLength(a), Array.getLength(b));
    for (int i = 0; order == 0 && i < Array.getLength(a); i++) {
      order = compare(Array.get(a, i), Array.get(b, i), a instanceof Object[] ? comparator : null);
    }
    return order;
  }
}
