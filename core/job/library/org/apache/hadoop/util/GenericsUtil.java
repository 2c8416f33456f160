package org.apache.hadoop.util;

import java.lang.reflect.Array;
import java.util.List;

/** Makes arrays of a type that is known only at run time. */
public class GenericsUtil {
  public static <T> Class<T> getClass(T object) {
    return ReflectionUtils.getClass(object);
  }

  public static <T> T[] toArray(Class<T> type, List<T> list) {
    return list.toArray((T[]) Array.newInstance(type, 0));
  }

  /** Takes the type from the first element. */
  public static <T> T[] toArray(List<T> list) {
    return toArray(getClass(list.get(0)), list);
  }
}
