package org.apache.commons.lang3;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import shufflelab.util.Orders;

/** Object functions that accept null. It comes before every value, unless a method is told otherwise. */
public class ObjectUtils {
  public ObjectUtils() {}

  public static boolean equals(Object first, Object second) { return Objects.equals(first, second); }
  public static boolean notEqual(Object first, Object second) { return !equals(first, second); }
  public static int hashCode(Object value) { return Objects.hashCode(value); }
  public static String toString(Object value) { return toString(value, ""); }
  public static String toString(Object value, String forNull) { return Objects.toString(value, forNull); }
  public static <T> T defaultIfNull(T value, T fallback) { return value != null ? value : fallback; }
  public static boolean anyNotNull(Object... values) { return firstNonNull(values) != null; }
  public static boolean allNull(Object... values) { return !anyNotNull(values); }
  public static boolean allNotNull(Object... values) { return values != null && !Arrays.asList(values).contains(null); }
  public static boolean anyNull(Object... values) { return !allNotNull(values); }
  public static boolean isNotEmpty(Object value) { return !isEmpty(value); }

  public static boolean isEmpty(Object value) {
    if (value instanceof CharSequence text) return text.length() == 0;
    if (value instanceof Collection<?> collection) return collection.isEmpty();
    if (value instanceof Map<?, ?> map) return map.isEmpty();
    if (value instanceof Optional<?> optional) return optional.isEmpty();
    return value == null || value.getClass().isArray() && Array.getLength(value) == 0;
  }

  public static <T> T firstNonNull(T... values) { return best(values, (rival, leader) -> false); }

  public static <T extends Comparable<? super T>> T min(T... values) {
    return best(values, (rival, leader) -> rival.compareTo(leader) < 0);
  }

  public static <T extends Comparable<? super T>> T max(T... values) {
    return best(values, (rival, leader) -> rival.compareTo(leader) > 0);
  }

  public static <T extends Comparable<? super T>> int compare(T first, T second) {
    return compare(first, second, false);
  }

  public static <T extends Comparable<? super T>> int compare(T first, T second, boolean nullIsGreatest) {
    return Objects.compare(first, second, Orders.<T>withNulls(Orders.<T>natural(), nullIsGreatest ? 1 : -1));
  }

  /** Passes over nulls. */
  private static <T> T best(T[] values, BiPredicate<T, T> beats) {
    if (values == null) return null;
    T leader = null;
    for (T rival : values) {
      if (rival != null && (leader == null || beats.test(rival, leader))) leader = rival;
    }
    return leader;
  }
}
