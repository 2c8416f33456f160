package org.apache.commons.lang.builder;

import shufflelab.commons.Description;

/** Helps to write toString. */
public class ToStringBuilder extends Description<ToStringBuilder> {
  private static ToStringStyle defaultStyle = ToStringStyle.DEFAULT_STYLE;

  public ToStringBuilder(Object object) { this(object, null); }
  public ToStringBuilder(Object object, ToStringStyle style) { super(object, style == null ? defaultStyle : style); }

  public static ToStringStyle getDefaultStyle() { return defaultStyle; }
  public static void setDefaultStyle(ToStringStyle style) { defaultStyle = style; }
  public static String reflectionToString(Object object) { return reflectionToString(object, null); }
  public static String reflectionToString(Object object, ToStringStyle style) {
    return reflectionToString(object, style, false);
  }

  public static String reflectionToString(Object object, ToStringStyle style, boolean withTransients) {
    return new ToStringBuilder(object, style).describeFields(false, withTransients);
  }
}
