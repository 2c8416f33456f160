package org.apache.hadoop.io;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** What MapWritable and SortedMapWritable share: a map whose classes are given ids as entries are put. */
abstract class WritableEntries<K extends Writable> extends AbstractMapWritable implements Map<K, Writable> {
  final Map<K, Writable> entries;

  WritableEntries(Map<K, Writable> entries) {
    this.entries = entries;
  }

  public int size() {
    return entries.size();
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  public boolean containsKey(Object key) {
    return entries.containsKey(key);
  }

  public boolean containsValue(Object value) {
    return entries.containsValue(value);
  }

  public Writable get(Object key) {
    return entries.get(key);
  }

  public Writable put(K key, Writable value) {
    addToMap(key.getClass());
    addToMap(value.getClass());
    return entries.put(key, value);
  }

  public void putAll(Map<? extends K, ? extends Writable> other) {
    other.forEach(this::put);
  }

  public Writable remove(Object key) {
    return entries.remove(key);
  }

  public void clear() {
    entries.clear();
  }

  public Set<K> keySet() {
    return entries.keySet();
  }

  public Collection<Writable> values() {
    return entries.values();
  }

  public Set<Map.Entry<K, Writable>> entrySet() {
    return entries.entrySet();
  }

  public void write(DataOutput out) throws IOException {
    super.write(out);
    writeEntries(out, entries);
  }
}
