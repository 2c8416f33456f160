package shufflelab.util;

import java.util.Map;
import java.util.Objects;

/** The equality and text that all map entries share. */
public abstract class BaseEntry<K, V> implements Map.Entry<K, V> {
  public boolean equals(Object other) {
    return other instanceof Map.Entry<?, ?> entry
        && Objects.equals(getKey(), entry.getKey())
        && Objects.equals(getValue(), entry.getValue());
  }

  public int hashCode() {
    return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue());
  }

  public String toString() {
    return getKey() + "=" + getValue();
  }
}
