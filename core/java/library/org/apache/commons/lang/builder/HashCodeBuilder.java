package org.apache.commons.lang.builder;

import java.util.Collection;
import shufflelab.commons.Hashing;

/** Helps to write hashCode. */
public class HashCodeBuilder extends Hashing<HashCodeBuilder> {
  public HashCodeBuilder() { this(17, 37); }
  public HashCodeBuilder(int initial, int multiplier) { super(initial, multiplier); }

  public static int reflectionHashCode(Object object, String... excluded) {
    return new HashCodeBuilder().hashFields(object, false, false, excluded);
  }

  public static int reflectionHashCode(Object object, Collection<String> excluded) {
    return reflectionHashCode(object, excluded.toArray(new String[0]));
  }

  public static int reflectionHashCode(Object object, boolean withTransients) {
    return new HashCodeBuilder().hashFields(object, false, withTransients);
  }

  public static int reflectionHashCode(int initial, int multiplier, Object object) {
    return new HashCodeBuilder(initial, multiplier).hashFields(object, false, false);
  }
}
