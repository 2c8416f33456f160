package org.apache.hadoop.conf;

import java.util.Map;

/** Lines of `name=value`, searched as text so that nothing has to be built at start-up. */
final class PropertyTable {
  private PropertyTable() {}

  /** Null if there is no such line. The table starts with an empty line. */
  static String find(String table, String name) {
    int line = table.indexOf("\n" + name + "=");
    if (line < 0) return null;
    int start = line + name.length() + 2;
    return table.substring(start, table.indexOf('\n', start));
  }

  static void addAll(String table, Map<String, String> into) {
    for (String line : table.trim().split("\n")) {
      int equals = line.indexOf('=');
      into.put(line.substring(0, equals), line.substring(equals + 1));
    }
  }
}
