package org.apache.commons.lang.builder;

/** Describes an object by all its fields. */
public class ReflectionToStringBuilder extends ToStringBuilder {
  private final ToStringStyle style;

  public ReflectionToStringBuilder(Object object) { this(object, null); }

  public ReflectionToStringBuilder(Object object, ToStringStyle style) {
    super(object, style);
    this.style = style;
  }

  public static String toString(Object object) { return reflectionToString(object); }
  public static String toString(Object object, ToStringStyle style) { return reflectionToString(object, style); }
  public String toString() { return reflectionToString(getObject(), style); }
}
