package com.google.common.collect;

import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** Values found by a row key and a column key. */
public interface Table<R, C, V> {
  int size();

  boolean isEmpty();

  boolean contains(Object rowKey, Object columnKey);

  boolean containsRow(Object rowKey);

  boolean containsColumn(Object columnKey);

  boolean containsValue(Object value);

  V get(Object rowKey, Object columnKey);

  V put(R rowKey, C columnKey, V value);

  void putAll(Table<? extends R, ? extends C, ? extends V> other);

  V remove(Object rowKey, Object columnKey);

  void clear();

  Map<C, V> row(R rowKey);

  Map<R, V> column(C columnKey);

  Set<R> rowKeySet();

  Set<C> columnKeySet();

  Set<Cell<R, C, V>> cellSet();

  Collection<V> values();

  Map<R, Map<C, V>> rowMap();

  Map<C, Map<R, V>> columnMap();

  /** A value with its two keys. */
  interface Cell<R, C, V> {
    R getRowKey();

    C getColumnKey();

    V getValue();
  }
}
