package org.apache.commons.lang.builder;

import shufflelab.commons.Ordering;

/** Helps to write compareTo. */
public class CompareToBuilder extends Ordering<CompareToBuilder> {
  public CompareToBuilder() {}

  protected CompareToBuilder appendNarrow(int difference) { return appendSuper(Integer.signum(difference)); }
}
