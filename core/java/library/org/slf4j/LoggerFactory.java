package org.slf4j;

import shufflelab.log.FormatLog;

public final class LoggerFactory {
  private LoggerFactory() {}

  public static Logger getLogger(Class<?> type) {
    return getLogger(type.getName());
  }

  public static Logger getLogger(String name) {
    return new FormatLog(name);
  }
}
