package shufflelab.log;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A named log. Every logging API writes through one, to standard error, as Hadoop's own set-up has it. */
public class Channel {
  // log4j's numbers.
  public static final int TRACE = 5000;
  public static final int DEBUG = 10000;
  public static final int INFO = 20000;
  public static final int WARN = 30000;
  public static final int ERROR = 40000;
  public static final int FATAL = 50000;

  private static final Map<String, Integer> THRESHOLDS = new HashMap<>();

  private final String name;

  protected Channel(String name) {
    this.name = name;
  }

  public String getName() {
    return name;
  }

  public boolean isTraceEnabled() {
    return shows(TRACE);
  }

  public boolean isDebugEnabled() {
    return shows(DEBUG);
  }

  public boolean isInfoEnabled() {
    return shows(INFO);
  }

  public boolean isWarnEnabled() {
    return shows(WARN);
  }

  public boolean isErrorEnabled() {
    return shows(ERROR);
  }

  public boolean isFatalEnabled() {
    return shows(FATAL);
  }

  protected final boolean shows(int level) {
    return level >= threshold();
  }

  /** The lowest level shown: this log's own, or that of the nearest package above it. */
  protected final int threshold() {
    if (THRESHOLDS.isEmpty()) return INFO;
    for (String scope = name; !scope.isEmpty(); scope = scope.substring(0, Math.max(scope.lastIndexOf('.'), 0))) {
      Integer own = THRESHOLDS.get(scope);
      if (own != null) return own;
    }
    return THRESHOLDS.getOrDefault("root", INFO);
  }

  protected final boolean hasOwnThreshold() {
    return name.equals("root") || THRESHOLDS.containsKey(name);
  }

  protected final void setThreshold(Integer level) {
    THRESHOLDS.compute(name, (key, old) -> level);
  }

  protected final void emit(int level, Object message, Throwable thrown) {
    if (!shows(level)) return;
    String label = level >= FATAL ? "FATAL" : level >= ERROR ? "ERROR" : level >= WARN ? "WARN"
        : level >= INFO ? "INFO" : level >= DEBUG ? "DEBUG" : "TRACE";
    print(label, name, message, thrown);
  }

  /** Fills each `{}` with an argument. A Throwable that comes last has its trace printed. */
  protected final void emitFormatted(int level, String format, Object[] arguments) {
    if (!shows(level)) return;
    int count = arguments == null ? 0 : arguments.length;
    Throwable thrown = count > 0 && arguments[count - 1] instanceof Throwable last ? last : null;
    if (thrown != null) count--;
    String pattern = String.valueOf(format);
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (int used = 0, at = pattern.indexOf("{}"); at >= 0 && used < count; at = pattern.indexOf("{}", done)) {
      boolean escaped = pattern.startsWith("\\", at - 1);
      text.append(pattern, done, escaped ? at - 1 : at);
      text.append(escaped && !pattern.startsWith("\\", at - 2) ? "{}" : describe(arguments[used++]));
      done = at + 2;
    }
    emit(level, text.append(pattern, done, pattern.length()), thrown);
  }

  public static void print(String level, String name, Object message, Throwable thrown) {
    System.err.println(level + " " + name + ": " + message);
    if (thrown != null) thrown.printStackTrace();
  }

  private static String describe(Object argument) {
    String inList = Arrays.deepToString(new Object[] {argument});
    return inList.substring(1, inList.length() - 1);
  }
}
