package org.apache.commons.lang.builder;

import shufflelab.commons.DescriptionStyle;

/** How a ToStringBuilder lays out an object's fields. */
public class ToStringStyle extends DescriptionStyle {
  public static final ToStringStyle DEFAULT_STYLE = new ToStringStyle(Layout.DEFAULT);
  public static final ToStringStyle MULTI_LINE_STYLE = new ToStringStyle(Layout.MULTI_LINE);
  public static final ToStringStyle NO_FIELD_NAMES_STYLE = new ToStringStyle(Layout.NO_FIELD_NAMES);
  public static final ToStringStyle SHORT_PREFIX_STYLE = new ToStringStyle(Layout.SHORT_PREFIX);
  public static final ToStringStyle SIMPLE_STYLE = new ToStringStyle(Layout.SIMPLE);

  private ToStringStyle(Layout layout) { super(layout); }
}
