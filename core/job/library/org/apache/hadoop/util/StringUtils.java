package org.apache.hadoop.util;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.apache.hadoop.fs.Path;

/** Hadoop's helpers for strings. */
public class StringUtils {
  public static final String[] emptyStringArray = {};
  public static final char COMMA = ',';
  public static final String COMMA_STR = ",";
  public static final char ESCAPE_CHAR = '\\';

  public static String stringifyException(Throwable e) {
    StringWriter text = new StringWriter();
    e.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  public static String simpleHostname(String fullHostname) {
    int dot = fullHostname.indexOf('.');
    return dot < 0 || fullHostname.matches("[\\d.]+") ? fullHostname : fullHostname.substring(0, dot);
  }

  @Deprecated
  public static String humanReadableInt(long number) {
    return TraditionalBinaryPrefix.long2String(number, "", 1);
  }

  public static String byteDesc(long length) {
    return TraditionalBinaryPrefix.long2String(length, "B", 2);
  }

  public static String format(String format, Object... arguments) {
    return String.format(format, arguments);
  }

  public static String formatPercent(double fraction, int decimalPlaces) {
    return format("%." + decimalPlaces + "f%%", fraction * 100);
  }

  @Deprecated
  public static String limitDecimalTo2(double number) {
    return format("%.2f", number);
  }

  public static String formatTimeDiff(long finishTime, long startTime) {
    return formatTime(finishTime - startTime);
  }

  public static String formatTime(long millis) {
    long hours = millis / 3_600_000;
    long minutes = millis / 60_000 % 60;
    return (hours == 0 ? "" : hours + "hrs, ") + (minutes == 0 ? "" : minutes + "mins, ") + millis / 1000 % 60 + "sec";
  }

  public static String arrayToString(String[] strings) {
    return join(COMMA, strings);
  }

  public static String byteToHexString(byte[] bytes, int start, int end) {
    if (bytes == null) throw new IllegalArgumentException("bytes == null");
    StringBuilder hex = new StringBuilder();
    for (int i = start; i < end; i++) hex.append(byteToHexString(bytes[i]));
    return hex.toString();
  }

  public static String byteToHexString(byte[] bytes) {
    return byteToHexString(bytes, 0, bytes.length);
  }

  public static String byteToHexString(byte value) {
    return Integer.toHexString(value & 0xff | 0x100).substring(1);
  }

  public static byte[] hexStringToByte(String hex) {
    byte[] bytes = new byte[hex.length() / 2];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
    return bytes;
  }

  public static String uriToString(URI[] uris) {
    return uris == null ? null : join(COMMA, Arrays.asList(uris));
  }

  public static URI[] stringToURI(String[] strings) {
    if (strings == null) return null;
    URI[] uris = new URI[strings.length];
    for (int i = 0; i < uris.length; i++) {
      try {
        uris[i] = new URI(strings[i]);
      } catch (URISyntaxException e) {
        throw new IllegalArgumentException("Failed to create uri for " + strings[i], e);
      }
    }
    return uris;
  }

  public static Path[] stringToPath(String[] strings) {
    if (strings == null) return null;
    Path[] paths = new Path[strings.length];
    for (int i = 0; i < paths.length; i++) paths[i] = new Path(strings[i]);
    return paths;
  }

  public static String[] getStrings(String text) {
    return getStrings(text, COMMA_STR);
  }

  public static String[] getStrings(String text, String delimiters) {
    Collection<String> values = getStringCollection(text, delimiters);
    return values.isEmpty() ? null : values.toArray(new String[0]);
  }

  public static Collection<String> getStringCollection(String text) {
    return getStringCollection(text, COMMA_STR);
  }

  public static Collection<String> getStringCollection(String text, String delimiters) {
    List<String> values = new ArrayList<>();
    if (text == null) return values;
    for (StringTokenizer tokens = new StringTokenizer(text, delimiters); tokens.hasMoreTokens(); ) {
      values.add(tokens.nextToken());
    }
    return values;
  }

  public static Collection<String> getTrimmedStringCollection(String text) {
    Set<String> values = new LinkedHashSet<>(Arrays.asList(getTrimmedStrings(text)));
    values.remove("");
    return values;
  }

  public static String[] getTrimmedStrings(String text) {
    return text == null || text.trim().isEmpty() ? emptyStringArray : text.trim().split("\\s*[,\n]\\s*");
  }

  public static String[] split(String text) {
    return split(text, ESCAPE_CHAR, COMMA);
  }

  /** Cuts at each separator that is not escaped. Escapes stay, and empty parts at the end are dropped. */
  public static String[] split(String text, char escapeChar, char separator) {
    if (text == null) return null;
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character == escapeChar) {
        i++;
      } else if (character == separator) {
        parts.add(text.substring(start, i));
        start = i + 1;
      }
    }
    parts.add(text.substring(start));
    return withoutEmptyEnd(parts);
  }

  public static String[] split(String text, char separator) {
    if (text.isEmpty()) return new String[] {""};
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
      parts.add(text.substring(start, end));
      start = end + 1;
    }
    parts.add(text.substring(start));
    return withoutEmptyEnd(parts);
  }

  public static String escapeString(String text) {
    return escapeString(text, ESCAPE_CHAR, COMMA);
  }

  public static String escapeString(String text, char escapeChar, char charToEscape) {
    return escapeString(text, escapeChar, new char[] {charToEscape});
  }

  public static String escapeString(String text, char escapeChar, char[] charsToEscape) {
    if (text == null) return null;
    String special = new String(charsToEscape) + escapeChar;
    StringBuilder escaped = new StringBuilder();
    for (char character : text.toCharArray()) {
      if (special.indexOf(character) >= 0) escaped.append(escapeChar);
      escaped.append(character);
    }
    return escaped.toString();
  }

  public static String unEscapeString(String text) {
    return unEscapeString(text, ESCAPE_CHAR, COMMA);
  }

  public static String unEscapeString(String text, char escapeChar, char charToEscape) {
    return unEscapeString(text, escapeChar, new char[] {charToEscape});
  }

  public static String unEscapeString(String text, char escapeChar, char[] charsToEscape) {
    if (text == null) return null;
    String special = new String(charsToEscape) + escapeChar;
    String illegal = "Illegal escaped string " + text;
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character == escapeChar) {
        if (++i == text.length()) {
          throw new IllegalArgumentException(illegal + ", not expecting " + escapeChar + " in the end.");
        }
        if (special.indexOf(text.charAt(i)) < 0) {
          throw new IllegalArgumentException(illegal + " unescaped " + escapeChar + " at " + (i - 1));
        }
      } else if (special.indexOf(character) >= 0) {
        throw new IllegalArgumentException(illegal + " unescaped " + character + " at " + i);
      }
      plain.append(text.charAt(i));
    }
    return plain.toString();
  }

  public static String escapeHTML(String text) {
    if (text == null) return null;
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\"", "&quot;")
        .replace("  ", " &nbsp;");
  }

  public static String join(CharSequence separator, Iterable<?> values) {
    StringJoiner joined = new StringJoiner(separator);
    for (Object value : values) joined.add(value.toString());
    return joined.toString();
  }

  public static String join(char separator, Iterable<?> values) {
    return join(String.valueOf(separator), values);
  }

  public static String join(CharSequence separator, String[] strings) {
    return String.join(separator, strings);
  }

  public static String join(char separator, String[] strings) {
    return join(String.valueOf(separator), strings);
  }

  /** Removes an option that stands before any `--`, and says whether it was there. */
  public static boolean popOption(String name, List<String> args) {
    int at = optionIndex(name, args);
    if (at >= 0) args.remove(at);
    return at >= 0;
  }

  public static String popOptionWithArgument(String name, List<String> args) throws IllegalArgumentException {
    int at = optionIndex(name, args);
    if (!popOption(name, args)) return null;
    if (at == args.size()) throw new IllegalArgumentException("option " + name + " requires 1 argument.");
    return args.remove(at);
  }

  private static int optionIndex(String name, List<String> args) {
    return (args.contains("--") ? args.subList(0, args.indexOf("--")) : args).indexOf(name);
  }

  public static String camelize(String text) {
    StringBuilder words = new StringBuilder();
    for (String word : split(toLowerCase(text), ESCAPE_CHAR, '_')) {
      if (!word.isEmpty()) words.append(Character.toTitleCase(word.charAt(0))).append(word.substring(1));
    }
    return words.toString();
  }

  public static String toLowerCase(String text) {
    return text.toLowerCase();
  }

  public static String toUpperCase(String text) {
    return text.toUpperCase();
  }

  public static boolean equalsIgnoreCase(String first, String second) {
    return first.equalsIgnoreCase(second);
  }

  public static boolean isAlpha(String text) {
    for (char character : text.toCharArray()) {
      if (!Character.isLetter(character)) return false;
    }
    return true;
  }

  public static boolean hasLength(String text) {
    return text != null && !text.isEmpty();
  }

  private static String[] withoutEmptyEnd(List<String> parts) {
    while (!parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
    return parts.toArray(new String[0]);
  }

  /** The powers of 1024 and their letters. */
  public enum TraditionalBinaryPrefix {
    KILO,
    MEGA,
    GIGA,
    TERA,
    PETA,
    EXA;

    public final int bitShift = 10 * (ordinal() + 1);
    public final long value = 1L << bitShift;
    public final long bitMask = value - 1;
    public final char symbol = name().charAt(0);

    public static TraditionalBinaryPrefix valueOf(char symbol) {
      for (TraditionalBinaryPrefix prefix : values()) {
        if (prefix.symbol == Character.toUpperCase(symbol)) return prefix;
      }
      throw new IllegalArgumentException("Unknown symbol '" + Character.toUpperCase(symbol) + "'");
    }

    public static long string2long(String text) {
      String size = text.trim();
      char last = size.charAt(size.length() - 1);
      if (Character.isDigit(last)) return Long.parseLong(size);
      if ("KMGTPE".indexOf(Character.toUpperCase(last)) < 0) {
        throw new IllegalArgumentException("Invalid size prefix '" + last + "' in '" + size
            + "'. Allowed prefixes are k, m, g, t, p, e(case insensitive)");
      }
      long number = Long.parseLong(size.substring(0, size.length() - 1));
      long unit = valueOf(last).value;
      if (number > Long.MAX_VALUE / unit || number < Long.MIN_VALUE / unit) {
        throw new IllegalArgumentException(size + " does not fit in a Long");
      }
      return number * unit;
    }

    public static String long2String(long number, String unit, int decimalPlaces) {
      String name = unit == null ? "" : unit;
      if (number == Long.MIN_VALUE) return "-8 E" + name;
      if (number < 0) return "-" + long2String(-number, name, decimalPlaces);
      if (number < KILO.value) return number + (name.isEmpty() ? "" : " " + name);
      TraditionalBinaryPrefix prefix = values()[(63 - Long.numberOfLeadingZeros(number)) / 10 - 1];
      if ((number & prefix.bitMask) == 0) return (number >> prefix.bitShift) + " " + prefix.symbol + name;
      String pattern = "%." + decimalPlaces + "f";
      if (format(pattern, number / (double) prefix.value).startsWith("1024")) prefix = values()[prefix.ordinal() + 1];
      return format(pattern, number / (double) prefix.value) + " " + prefix.symbol + name;
    }
  }
}
