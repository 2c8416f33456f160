package com.google.common.collect;

import com.google.common.base.Supplier;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A table kept as a map of rows, in the order of insertion. Iterators over its views cannot remove. */
public class HashBasedTable<R, C, V> implements Table<R, C, V>, Serializable {
  private record Square<R, C, V>(R getRowKey, C getColumnKey, V getValue) implements Table.Cell<R, C, V> {
    public int hashCode() {
      return Objects.hash(getRowKey, getColumnKey, getValue);
    }

    public String toString() {
      return "(" + getRowKey + "," + getColumnKey + ")=" + getValue;
    }
  }

  /** None is empty. */
  private final Map<R, Map<C, V>> rows = new LinkedHashMap<>();

  private HashBasedTable() {}

  public static <R, C, V> HashBasedTable<R, C, V> create() {
    return new HashBasedTable<>();
  }

  public static <R, C, V> HashBasedTable<R, C, V> create(int expectedRows, int expectedCellsPerRow) {
    Sizes.check(expectedCellsPerRow, "expectedCellsPerRow");
    Sizes.check(expectedRows, "expectedSize");
    return create();
  }

  public static <R, C, V> HashBasedTable<R, C, V> create(Table<? extends R, ? extends C, ? extends V> other) {
    HashBasedTable<R, C, V> copy = create();
    copy.putAll(other);
    return copy;
  }

  public int size() {
    return rows.values().stream().mapToInt(Map::size).sum();
  }

  public boolean isEmpty() {
    return rows.isEmpty();
  }

  public boolean contains(Object rowKey, Object columnKey) {
    return get(rowKey, columnKey) != null;
  }

  public boolean containsRow(Object rowKey) {
    return rows.containsKey(rowKey);
  }

  public boolean containsColumn(Object columnKey) {
    return rows.values().stream().anyMatch(row -> row.containsKey(columnKey));
  }

  public boolean containsValue(Object value) {
    return values().contains(value);
  }

  public V get(Object rowKey, Object columnKey) {
    return storedRow(rowKey).get(columnKey);
  }

  public V put(R rowKey, C columnKey, V value) {
    if (rowKey == null || columnKey == null || value == null) throw new NullPointerException();
    return rows.computeIfAbsent(rowKey, absent -> new LinkedHashMap<>()).put(columnKey, value);
  }

  public void putAll(Table<? extends R, ? extends C, ? extends V> other) {
    for (var cell : other.cellSet()) put(cell.getRowKey(), cell.getColumnKey(), cell.getValue());
  }

  public V remove(Object rowKey, Object columnKey) {
    V removed = storedRow(rowKey).remove(columnKey);
    if (storedRow(rowKey).isEmpty()) rows.remove(rowKey);
    return removed;
  }

  public void clear() {
    rows.clear();
  }

  public Map<C, V> row(R rowKey) {
    return new AbstractMap<C, V>() {
      public Set<Map.Entry<C, V>> entrySet() {
        return setOf(() -> storedRow(rowKey).entrySet().stream());
      }

      public V get(Object columnKey) {
        return HashBasedTable.this.get(rowKey, columnKey);
      }

      public V put(C columnKey, V value) {
        return HashBasedTable.this.put(rowKey, columnKey, value);
      }

      public V remove(Object columnKey) {
        return HashBasedTable.this.remove(rowKey, columnKey);
      }
    };
  }

  public Map<R, V> column(C columnKey) {
    Map<R, V> values = Maps.transformValues(Collections.unmodifiableMap(rows), row -> row.get(columnKey));
    return Collections.unmodifiableMap(Maps.filterValues(values, Objects::nonNull));
  }

  public Set<R> rowKeySet() {
    return rows.keySet();
  }

  public Set<C> columnKeySet() {
    return setOf(() -> cells().map(Table.Cell::getColumnKey).distinct());
  }

  public Set<Table.Cell<R, C, V>> cellSet() {
    return setOf(this::cells);
  }

  public Collection<V> values() {
    return Collections2.transform(cellSet(), Table.Cell::getValue);
  }

  public Map<R, Map<C, V>> rowMap() {
    return Collections.unmodifiableMap(Maps.transformEntries(rows, (rowKey, stored) -> row(rowKey)));
  }

  public Map<C, Map<R, V>> columnMap() {
    return new AbstractMap<C, Map<R, V>>() {
      public Set<Map.Entry<C, Map<R, V>>> entrySet() {
        return setOf(() -> columnKeySet().stream().map(columnKey -> Maps.immutableEntry(columnKey, column(columnKey))));
      }
    };
  }

  public boolean equals(Object other) {
    return other instanceof Table<?, ?, ?> that && rows.equals(that.rowMap());
  }

  public int hashCode() {
    return cellSet().hashCode();
  }

  public String toString() {
    return rows.toString();
  }

  private Map<C, V> storedRow(Object rowKey) {
    return rows.getOrDefault(rowKey, Collections.emptyMap());
  }

  private Stream<Table.Cell<R, C, V>> cells() {
    return rows.entrySet().stream().flatMap(
        row -> row.getValue().entrySet().stream().map(e -> new Square<>(row.getKey(), e.getKey(), e.getValue())));
  }

  private static <E> Set<E> setOf(Supplier<Stream<E>> elements) {
    return Sets.asSet(Collections2.view(() -> (int) elements.get().count(), () -> elements.get().iterator()));
  }
}
