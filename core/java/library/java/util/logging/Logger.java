package java.util.logging;

import java.text.MessageFormat;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import shufflelab.log.Channel;

/** Writes to standard error, from INFO up, as the JDK's console handler does. */
public class Logger {
  public static final String GLOBAL_LOGGER_NAME = "global";
  private static final Map<String, Logger> BY_NAME = new HashMap<>();

  private final String name;
  private Level level;

  private Logger(String name) {
    this.name = name;
    if ("".equals(name)) level = Level.INFO;
  }

  public static Logger getLogger(String name) {
    return BY_NAME.computeIfAbsent(name, Logger::new);
  }

  public static Logger getGlobal() {
    return getLogger(GLOBAL_LOGGER_NAME);
  }

  public static Logger getAnonymousLogger() {
    return new Logger(null);
  }

  public String getName() {
    return name;
  }

  public Level getLevel() {
    return level;
  }

  public void setLevel(Level level) {
    this.level = level;
  }

  public Logger getParent() {
    if ("".equals(name)) return null;
    for (int dot = name == null ? -1 : name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
      Logger parent = BY_NAME.get(name.substring(0, dot));
      if (parent != null) return parent;
    }
    return getLogger("");
  }

  public boolean isLoggable(Level asked) {
    if (level == null) return getParent() == null || getParent().isLoggable(asked);
    return asked.intValue() >= level.intValue() && level != Level.OFF;
  }

  public void log(Level level, String message) {
    log(level, message, (Throwable) null);
  }

  public void log(Level level, String message, Throwable thrown) {
    if (prints(level)) Channel.print(level.getName(), name, message, thrown);
  }

  public void log(Level level, Supplier<String> message) {
    log(level, (Throwable) null, message);
  }

  public void log(Level level, Throwable thrown, Supplier<String> message) {
    if (isLoggable(level)) log(level, message.get(), thrown);
  }

  public void log(Level level, String format, Object argument) {
    log(level, format, new Object[] {argument});
  }

  public void log(Level level, String format, Object[] arguments) {
    if (!prints(level)) return;
    String message = format;
    try {
      if (format != null && format.matches("(?s).*\\{\\d.*")) message = MessageFormat.format(format, arguments);
    } catch (IllegalArgumentException notAPattern) {
      message = format;
    }
    log(level, message);
  }

  public void entering(String className, String method) {
    finer("ENTRY");
  }

  public void exiting(String className, String method) {
    finer("RETURN");
  }

  public void throwing(String className, String method, Throwable thrown) {
    log(Level.FINER, "THROW", thrown);
  }

  public void severe(String message) {
    log(Level.SEVERE, message);
  }

  public void severe(Supplier<String> message) {
    log(Level.SEVERE, message);
  }

  public void warning(String message) {
    log(Level.WARNING, message);
  }

  public void warning(Supplier<String> message) {
    log(Level.WARNING, message);
  }

  public void info(String message) {
    log(Level.INFO, message);
  }

  public void info(Supplier<String> message) {
    log(Level.INFO, message);
  }

  public void config(String message) {
    log(Level.CONFIG, message);
  }

  public void config(Supplier<String> message) {
    log(Level.CONFIG, message);
  }

  public void fine(String message) {
    log(Level.FINE, message);
  }

  public void fine(Supplier<String> message) {
    log(Level.FINE, message);
  }

  public void finer(String message) {
    log(Level.FINER, message);
  }

  public void finer(Supplier<String> message) {
    log(Level.FINER, message);
  }

  public void finest(String message) {
    log(Level.FINEST, message);
  }

  public void finest(Supplier<String> message) {
    log(Level.FINEST, message);
  }

  private boolean prints(Level level) {
    return level.intValue() >= Level.INFO.intValue() && isLoggable(level);
  }
}
