package org.apache.logging.log4j;

import shufflelab.log.FormatLog;

public class LogManager {
  public static Logger getLogger() {
    return getLogger(new Throwable().getStackTrace()[1].getClassName());
  }

  public static Logger getLogger(Class<?> type) {
    return getLogger(type.getName().replace('$', '.'));
  }

  public static Logger getLogger(Object owner) {
    return getLogger(owner.getClass());
  }

  public static Logger getLogger(String name) {
    return new FormatLog(name);
  }

  public static Logger getRootLogger() {
    return getLogger("");
  }
}
