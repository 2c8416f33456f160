package org.apache.commons.lang3.time;

import shufflelab.commons.DateText;

/** Writes dates by pattern. */
public class DateFormatUtils extends DateText {
  public DateFormatUtils() {}
}
