package org.slf4j;

public interface Logger {
  String ROOT_LOGGER_NAME = "ROOT";

  String getName();

  boolean isTraceEnabled();

  boolean isDebugEnabled();

  boolean isInfoEnabled();

  boolean isWarnEnabled();

  boolean isErrorEnabled();

  void trace(String format, Object... arguments);

  void debug(String format, Object... arguments);

  void info(String format, Object... arguments);

  void warn(String format, Object... arguments);

  void error(String format, Object... arguments);
}
