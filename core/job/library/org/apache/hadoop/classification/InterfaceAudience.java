package org.apache.hadoop.classification;

public class InterfaceAudience {
  private InterfaceAudience() {}

  public @interface Public {}

  public @interface LimitedPrivate {
    String[] value();
  }

  public @interface Private {}
}
