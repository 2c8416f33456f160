package org.apache.commons.lang.time;

import shufflelab.commons.Dates;

/** Shifts, compares and parses dates. */
public class DateUtils extends Dates {
  public DateUtils() {}
}
