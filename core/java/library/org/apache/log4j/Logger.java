package org.apache.log4j;

import java.util.HashMap;
import java.util.Map;
import shufflelab.log.MessageLog;

public class Logger extends MessageLog {
  private static final Map<String, Logger> BY_NAME = new HashMap<>();

  protected Logger(String name) {
    super(name);
  }

  public static Logger getLogger(String name) {
    return BY_NAME.computeIfAbsent(name, Logger::new);
  }

  public static Logger getLogger(Class type) {
    return getLogger(type.getName());
  }

  public static Logger getRootLogger() {
    return getLogger("root");
  }

  public void setLevel(Level level) {
    setThreshold(level == null ? null : level.toInt());
  }

  public Level getLevel() {
    return hasOwnThreshold() ? getEffectiveLevel() : null;
  }

  public Level getEffectiveLevel() {
    return Level.toLevel(threshold());
  }

  public boolean isEnabledFor(Priority level) {
    return shows(level.toInt());
  }

  public void log(Priority level, Object message) {
    log(level, message, null);
  }

  public void log(Priority level, Object message, Throwable thrown) {
    emit(level.toInt(), message, thrown);
  }
}
