package org.apache.hadoop.classification;

public class InterfaceStability {
  public @interface Stable {}

  public @interface Evolving {}

  public @interface Unstable {}
}
