package org.apache.commons.beanutils;

import java.lang.reflect.InvocationTargetException;
import shufflelab.commons.Beans;

/** Copies properties between beans as they are. */
public class PropertyUtils {
  public PropertyUtils() {}

  public static void copyProperties(Object target, Object source)
      throws IllegalAccessException, InvocationTargetException, NoSuchMethodException {
    Beans.copy(target, source, (value, type) -> value);
  }
}
