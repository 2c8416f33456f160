package com.google.common.base;

import java.util.ArrayList;
import java.util.List;

/** Common suppliers. */
public final class Suppliers {
  private Suppliers() {}

  public static <T> Supplier<T> ofInstance(T instance) {
    return () -> instance;
  }

  public static <T> Supplier<T> memoize(Supplier<T> source) {
    List<T> memory = new ArrayList<>(1);
    return () -> {
      synchronized (memory) {
        if (memory.isEmpty()) memory.add(source.get());
        return memory.get(0);
      }
    };
  }
}
