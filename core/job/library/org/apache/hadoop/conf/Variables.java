package org.apache.hadoop.conf;

/** Expands `${name}` in values. */
final class Variables {
  private static final int MAX_DEPTH = 20;
  private static final String ENVIRONMENT = "env.";

  private Variables() {}

  /** Stops at the first name that has no value. */
  static String expand(String expression, Configuration conf) {
    String text = expression;
    for (int depth = 0; depth < MAX_DEPTH; depth++) {
      int start = text.indexOf("${");
      while (start >= 0 && endOfName(text, start) < 0) start = text.indexOf("${", start + 2);
      if (start < 0) return text;
      int end = endOfName(text, start);
      String value = valueOf(text.substring(start + 2, end), conf);
      if (value == null) return text;
      if (value.contains(text.substring(start, end + 1))) return expression;
      text = text.substring(0, start) + value + text.substring(end + 1);
    }
    throw new IllegalStateException("Variable substitution depth too large: " + MAX_DEPTH + " " + expression);
  }

  /** The closing brace of the variable that starts here, or -1 if what starts here is none. */
  private static int endOfName(String text, int start) {
    for (int i = start + 2; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character == '}' && i > start + 2) return i;
      if (character == '}' || character == '$' || character == ' ') break;
    }
    return -1;
  }

  private static String valueOf(String name, Configuration conf) {
    String value = name.startsWith(ENVIRONMENT) ? fromEnvironment(name.substring(ENVIRONMENT.length()))
        : System.getProperty(name);
    return value != null ? value : conf.getRaw(name);
  }

  /** `NAME-fallback` applies when NAME is not set, and `NAME:-fallback` also when it is empty. */
  private static String fromEnvironment(String text) {
    int dash = text.indexOf('-');
    if (dash < 0) return System.getenv(text);
    boolean alsoEmpty = dash > 0 && text.charAt(dash - 1) == ':';
    String value = System.getenv(text.substring(0, alsoEmpty ? dash - 1 : dash));
    return value == null || alsoEmpty && value.isEmpty() ? text.substring(dash + 1) : value;
  }
}
