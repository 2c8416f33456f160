package org.apache.commons.beanutils;

import java.lang.reflect.InvocationTargetException;
import shufflelab.commons.Beans;
import shufflelab.commons.Numbers;

/** Copies properties between beans, converting between text and numbers. */
public class BeanUtils {
  public BeanUtils() {}

  public static void copyProperties(Object target, Object source)
      throws IllegalAccessException, InvocationTargetException {
    Beans.copy(target, source, BeanUtils::convert);
  }

  public static Object cloneBean(Object bean)
      throws IllegalAccessException, InstantiationException, InvocationTargetException, NoSuchMethodException {
    Object copy = bean.getClass().newInstance();
    copyProperties(copy, bean);
    return copy;
  }

  private static Object convert(Object value, Class<?> type) {
    if (type.isInstance(value) || value instanceof Boolean && type == boolean.class) return value;
    boolean isInteger = value instanceof Integer || value instanceof Long;
    if (isInteger || value instanceof Double || value instanceof String) {
      String text = value.toString();
      if (type == String.class) return text;
      if (type == double.class || type == Double.class) return Numbers.toDouble(text);
      if (!(value instanceof Double)) {
        if (type == long.class || type == Long.class) return Numbers.toLong(text.trim());
        if (type == int.class || type == Integer.class) return Numbers.toInt(text.trim());
      }
    }
    throw new UnsupportedOperationException(
        "ShuffleLab's BeanUtils does not convert " + value.getClass().getName() + " to " + type.getName());
  }
}
