package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.IOException;
import java.util.Comparator;
import java.util.SortedMap;
import java.util.TreeMap;

/** A sorted map of Writables. Reading adds to what it already holds. */
public class SortedMapWritable<K extends WritableComparable<? super K>> extends WritableEntries<K>
    implements SortedMap<K, Writable> {
  private final SortedMap<K, Writable> sorted;

  public SortedMapWritable() {
    super(new TreeMap<>());
    sorted = (SortedMap<K, Writable>) entries;
  }

  public SortedMapWritable(SortedMapWritable<K> other) {
    this();
    copy(other);
  }

  public Comparator<? super K> comparator() {
    return null;
  }

  public K firstKey() {
    return sorted.firstKey();
  }

  public K lastKey() {
    return sorted.lastKey();
  }

  public SortedMap<K, Writable> headMap(K toKey) {
    return sorted.headMap(toKey);
  }

  public SortedMap<K, Writable> subMap(K fromKey, K toKey) {
    return sorted.subMap(fromKey, toKey);
  }

  public SortedMap<K, Writable> tailMap(K fromKey) {
    return sorted.tailMap(fromKey);
  }

  public boolean equals(Object other) {
    return other instanceof SortedMapWritable<?> that && entries.equals(that.entries);
  }

  public int hashCode() {
    return entries.hashCode();
  }

  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    readEntries(in, entries);
  }
}
