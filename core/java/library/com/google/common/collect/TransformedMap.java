package com.google.common.collect;

import com.google.common.base.Function;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;

/** A live view of a map, whose values are computed at each access. */
class TransformedMap<K, V1, V2> extends AbstractMap<K, V2> {
  private final Map<K, V1> source;
  private final Maps.EntryTransformer<? super K, ? super V1, V2> transformer;

  TransformedMap(Map<K, V1> source, Maps.EntryTransformer<? super K, ? super V1, V2> transformer) {
    this.source = source;
    this.transformer = transformer;
  }

  public Set<Map.Entry<K, V2>> entrySet() {
    Function<Map.Entry<K, V1>, Map.Entry<K, V2>> transform =
        entry -> Maps.immutableEntry(entry.getKey(), transformer.transformEntry(entry.getKey(), entry.getValue()));
    return Sets.asSet(Collections2.transform(source.entrySet(), transform));
  }

  public Set<K> keySet() {
    return source.keySet();
  }

  public boolean containsKey(Object key) {
    return source.containsKey(key);
  }

  public V2 get(Object key) {
    return containsKey(key) ? transformer.transformEntry((K) key, source.get(key)) : null;
  }
}
