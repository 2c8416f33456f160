package org.apache.commons.lang.builder;

import shufflelab.commons.Equality;

/** Helps to write equals. */
public class EqualsBuilder extends Equality<EqualsBuilder> {
  public EqualsBuilder() {}
}
