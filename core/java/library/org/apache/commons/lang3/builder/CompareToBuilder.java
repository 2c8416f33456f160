package org.apache.commons.lang3.builder;

import shufflelab.commons.Ordering;

/** Helps to write compareTo. */
public class CompareToBuilder extends Ordering<CompareToBuilder> {
  public CompareToBuilder() {}

  public Integer build() { return toComparison(); }
}
