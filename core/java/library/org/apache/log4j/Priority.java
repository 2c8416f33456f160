package org.apache.log4j;

import shufflelab.log.Channel;

public class Priority {
  public static final int OFF_INT = Integer.MAX_VALUE;
  public static final int FATAL_INT = Channel.FATAL;
  public static final int ERROR_INT = Channel.ERROR;
  public static final int WARN_INT = Channel.WARN;
  public static final int INFO_INT = Channel.INFO;
  public static final int DEBUG_INT = Channel.DEBUG;
  public static final int ALL_INT = Integer.MIN_VALUE;
  @Deprecated
  public static final Priority FATAL = new Level(FATAL_INT, "FATAL");
  @Deprecated
  public static final Priority ERROR = new Level(ERROR_INT, "ERROR");
  @Deprecated
  public static final Priority WARN = new Level(WARN_INT, "WARN");
  @Deprecated
  public static final Priority INFO = new Level(INFO_INT, "INFO");
  @Deprecated
  public static final Priority DEBUG = new Level(DEBUG_INT, "DEBUG");

  private final int level;
  private final String name;

  Priority(int level, String name) {
    this.level = level;
    this.name = name;
  }

  public final int toInt() {
    return level;
  }

  public boolean isGreaterOrEqual(Priority other) {
    return level >= other.level;
  }

  public boolean equals(Object other) {
    return other instanceof Priority that && level == that.level;
  }

  public int hashCode() {
    return level;
  }

  public final String toString() {
    return name;
  }
}
