package shufflelab.log;

/** Adds the methods of slf4j and log4j 2, which fill in `{}`. */
public final class FormatLog extends MessageLog implements org.slf4j.Logger, org.apache.logging.log4j.Logger {
  public FormatLog(String name) {
    super(name);
  }

  public void trace(String format, Object... arguments) {
    emitFormatted(TRACE, format, arguments);
  }

  public void debug(String format, Object... arguments) {
    emitFormatted(DEBUG, format, arguments);
  }

  public void info(String format, Object... arguments) {
    emitFormatted(INFO, format, arguments);
  }

  public void warn(String format, Object... arguments) {
    emitFormatted(WARN, format, arguments);
  }

  public void error(String format, Object... arguments) {
    emitFormatted(ERROR, format, arguments);
  }

  public void fatal(String format, Object... arguments) {
    emitFormatted(FATAL, format, arguments);
  }
}
