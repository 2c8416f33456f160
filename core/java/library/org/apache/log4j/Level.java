package org.apache.log4j;

import java.io.Serializable;
import shufflelab.log.Channel;

public class Level extends Priority implements Serializable {
  public static final int TRACE_INT = Channel.TRACE;
  public static final Level OFF = new Level(OFF_INT, "OFF");
  public static final Level FATAL = new Level(FATAL_INT, "FATAL");
  public static final Level ERROR = new Level(ERROR_INT, "ERROR");
  public static final Level WARN = new Level(WARN_INT, "WARN");
  public static final Level INFO = new Level(INFO_INT, "INFO");
  public static final Level DEBUG = new Level(DEBUG_INT, "DEBUG");
  public static final Level TRACE = new Level(TRACE_INT, "TRACE");
  public static final Level ALL = new Level(ALL_INT, "ALL");
  private static final Level[] KNOWN = {OFF, FATAL, ERROR, WARN, INFO, DEBUG, TRACE, ALL};

  Level(int level, String name) {
    super(level, name);
  }

  public static Level toLevel(String name) {
    return toLevel(name, DEBUG);
  }

  public static Level toLevel(String name, Level fallback) {
    for (Level level : KNOWN) {
      if (level.toString().equalsIgnoreCase(name)) return level;
    }
    return fallback;
  }

  public static Level toLevel(int number) {
    return toLevel(number, DEBUG);
  }

  public static Level toLevel(int number, Level fallback) {
    for (Level level : KNOWN) {
      if (level.toInt() == number) return level;
    }
    return fallback;
  }
}
