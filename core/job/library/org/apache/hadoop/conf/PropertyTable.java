package org.apache.hadoop.conf;

import java.util.HashMap;
import java.util.Map;

/** Lines of `name=value`, searched as text so that nothing has to be built at start-up. */
final class PropertyTable {
  private static final int MOST_REMEMBERED = 1000;

  private final String lines;
  /** Many mappers ask for a setting at every record. */
  private final Map<String, String> answers = new HashMap<>();

  /** The first line is empty. */
  PropertyTable(String lines) {
    this.lines = lines;
  }

  /** Null if there is no such line. */
  String find(String name) {
    String known = answers.get(name);
    if (known != null || answers.containsKey(name)) return known;
    int line = lines.indexOf("\n" + name + "=");
    int start = line + name.length() + 2;
    String value = line < 0 ? null : lines.substring(start, lines.indexOf('\n', start));
    if (answers.size() < MOST_REMEMBERED) answers.put(name, value);
    return value;
  }

  PropertyTable with(String name, String value) {
    return new PropertyTable(lines + name + "=" + value + "\n");
  }

  void addAllTo(Map<String, String> into) {
    for (String line : lines.trim().split("\n")) {
      int equals = line.indexOf('=');
      into.put(line.substring(0, equals), line.substring(equals + 1));
    }
  }
}
