package org.apache.commons.lang3.builder;

import shufflelab.commons.Equality;

/** Helps to write equals. */
public class EqualsBuilder extends Equality<EqualsBuilder> {
  public EqualsBuilder() {}

  public Boolean build() { return isEquals(); }
}
