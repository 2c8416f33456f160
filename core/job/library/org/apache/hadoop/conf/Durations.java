package org.apache.hadoop.conf;

import java.util.concurrent.TimeUnit;

/** Durations written as a number and a unit, such as `30s`. */
final class Durations {
  // In TimeUnit's order, which also tries `ms` before `s`.
  private static final String[] SUFFIXES = {"ns", "us", "ms", "s", "m", "h", "d"};

  private Durations() {}

  static String format(long value, TimeUnit unit) {
    return value + SUFFIXES[unit.ordinal()];
  }

  static long parse(String text, TimeUnit unit) {
    String duration = text.trim().toLowerCase();
    for (TimeUnit given : TimeUnit.values()) {
      String suffix = SUFFIXES[given.ordinal()];
      if (duration.endsWith(suffix)) {
        return unit.convert(Long.parseLong(duration.substring(0, duration.length() - suffix.length())), given);
      }
    }
    return Long.parseLong(duration);
  }
}
