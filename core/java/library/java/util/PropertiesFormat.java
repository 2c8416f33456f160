package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;

/** Reads and writes .properties files. */
final class PropertiesFormat {
  private static final String BLANKS = " \t\f";
  private static final String CONTROLS = "\t\n\r\f";
  private static final String CONTROL_LETTERS = "tnrf";
  private static final int HEX_DIGITS = 4;

  private PropertiesFormat() {}

  static void read(BufferedReader reader, Properties into) throws IOException {
    String entry = "";
    for (String line; (line = reader.readLine()) != null; ) {
      line = line.substring(skipBlanks(line, 0));
      if (entry.isEmpty() && (line.isEmpty() || line.startsWith("#") || line.startsWith("!"))) continue;
      int end = line.length();
      while (end > 0 && line.charAt(end - 1) == '\\') end--;
      if ((line.length() - end) % 2 == 1) {
        entry += line.substring(0, line.length() - 1);
      } else {
        readEntry(entry + line, into);
        entry = "";
      }
    }
    if (!entry.isEmpty()) readEntry(entry, into);
  }

  static void write(Properties properties, String comments, boolean asciiOnly, Writer out) throws IOException {
    if (comments != null) out.write(commentLines(comments));
    out.write("#" + new Date() + "\n");
    for (Map.Entry<Object, Object> entry : new TreeMap<Object, Object>(properties).entrySet()) {
      out.write(escape((String) entry.getKey(), true, asciiOnly) + "=");
      out.write(escape((String) entry.getValue(), false, asciiOnly) + "\n");
    }
    out.flush();
  }

  private static void readEntry(String entry, Properties into) {
    int keyEnd = 0;
    while (keyEnd < entry.length() && ("=:" + BLANKS).indexOf(entry.charAt(keyEnd)) < 0) {
      keyEnd += entry.charAt(keyEnd) == '\\' ? 2 : 1;
    }
    int valueStart = skipBlanks(entry, keyEnd);
    if (entry.startsWith("=", valueStart) || entry.startsWith(":", valueStart)) valueStart = skipBlanks(entry, valueStart + 1);
    into.put(unescape(entry.substring(0, keyEnd)), unescape(entry.substring(valueStart)));
  }

  private static int skipBlanks(String text, int index) {
    while (index < text.length() && BLANKS.indexOf(text.charAt(index)) >= 0) index++;
    return index;
  }

  private static String unescape(String text) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\\') {
        c = text.charAt(++i);
        if (c == 'u') {
          c = hexUnit(text, i + 1);
          i += HEX_DIGITS;
        } else if (CONTROL_LETTERS.indexOf(c) >= 0) {
          c = CONTROLS.charAt(CONTROL_LETTERS.indexOf(c));
        }
      }
      plain.append(c);
    }
    return plain.toString();
  }

  private static char hexUnit(String text, int start) {
    int unit = 0;
    for (int i = start; i < start + HEX_DIGITS; i++) {
      int digit = i < text.length() ? Character.digit(text.charAt(i), 16) : -1;
      if (digit < 0) throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
      unit = 16 * unit + digit;
    }
    return (char) unit;
  }

  private static String escape(String text, boolean isKey, boolean asciiOnly) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (CONTROLS.indexOf(c) >= 0) escaped.append('\\').append(CONTROL_LETTERS.charAt(CONTROLS.indexOf(c)));
      else if ("\\=:#!".indexOf(c) >= 0 || c == ' ' && (isKey || i == 0)) escaped.append('\\').append(c);
      else if (asciiOnly && (c < ' ' || c > '~')) escaped.append(unicodeEscape(c));
      else escaped.append(c);
    }
    return escaped.toString();
  }

  private static String commentLines(String comments) {
    StringBuilder text = new StringBuilder("#");
    String lines = comments.replace("\r\n", "\n").replace('\r', '\n');
    for (int i = 0; i < lines.length(); i++) {
      char c = lines.charAt(i);
      text.append(c > 0xFF ? unicodeEscape(c) : String.valueOf(c));
      if (c == '\n' && !lines.startsWith("#", i + 1) && !lines.startsWith("!", i + 1)) text.append('#');
    }
    return text.append('\n').toString();
  }

  private static String unicodeEscape(char c) {
    return String.format("\\u%04X", (int) c);
  }
}
