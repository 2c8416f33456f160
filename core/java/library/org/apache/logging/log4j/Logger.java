package org.apache.logging.log4j;

public interface Logger {
  String getName();

  boolean isTraceEnabled();

  boolean isDebugEnabled();

  boolean isInfoEnabled();

  boolean isWarnEnabled();

  boolean isErrorEnabled();

  boolean isFatalEnabled();

  void trace(Object message);

  void trace(Object message, Throwable thrown);

  void trace(String format, Object... arguments);

  void debug(Object message);

  void debug(Object message, Throwable thrown);

  void debug(String format, Object... arguments);

  void info(Object message);

  void info(Object message, Throwable thrown);

  void info(String format, Object... arguments);

  void warn(Object message);

  void warn(Object message, Throwable thrown);

  void warn(String format, Object... arguments);

  void error(Object message);

  void error(Object message, Throwable thrown);

  void error(String format, Object... arguments);

  void fatal(Object message);

  void fatal(Object message, Throwable thrown);

  void fatal(String format, Object... arguments);
}
