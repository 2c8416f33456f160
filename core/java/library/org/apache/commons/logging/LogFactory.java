package org.apache.commons.logging;

import shufflelab.log.MessageLog;

public abstract class LogFactory {
  public static Log getLog(Class<?> type) {
    return getLog(type.getName());
  }

  public static Log getLog(String name) {
    return new MessageLog(name);
  }
}
