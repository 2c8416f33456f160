package org.apache.hadoop.io;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** What MapWritable and SortedMapWritable share: a map whose classes are given ids as entries are put. */
abstract class WritableEntries<K extends Writable> extends AbstractMapWritable implements Map<K, Writable> {
  final Map<K, Writable> instance;

  WritableEntries(Map<K, Writable> instance) {
    this.instance = instance;
  }

  public int size() {
    return instance.size();
  }

  public boolean isEmpty() {
    return instance.isEmpty();
  }

  public boolean containsKey(Object key) {
    return instance.containsKey(key);
  }

  public boolean containsValue(Object value) {
    return instance.containsValue(value);
  }

  public Writable get(Object key) {
    return instance.get(key);
  }

  public Writable put(K key, Writable value) {
    addToMap(key.getClass());
    addToMap(value.getClass());
    return instance.put(key, value);
  }

  public void putAll(Map<? extends K, ? extends Writable> other) {
    other.forEach(this::put);
  }

  public Writable remove(Object key) {
    return instance.remove(key);
  }

  public void clear() {
    instance.clear();
  }

  public Set<K> keySet() {
    return instance.keySet();
  }

  public Collection<Writable> values() {
    return instance.values();
  }

  public Set<Map.Entry<K, Writable>> entrySet() {
    return instance.entrySet();
  }

  public void write(DataOutput out) throws IOException {
    super.write(out);
    writeEntries(out, instance);
  }
}
