package java.net;

/** The characters that each part of a URI may hold, and percent escapes for the rest. */
final class Escapes {
  // What each part allows besides letters and digits. With a `%`, it allows escapes and visible non-ASCII characters.
  static final String SCHEME = "+-.";
  static final String USER = "%-_.!~*'();:&=+$,";
  static final String AUTHORITY = USER + "@";
  static final String PATH = AUTHORITY + "/";
  static final String ANY = PATH + "?[]";

  private Escapes() {}

  static boolean isLetter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isAllowed(char c, String part) {
    if (c < 0x80) return isLetter(c) || isDigit(c) || c != '%' && part.indexOf(c) >= 0;
    return part.charAt(0) == '%' && !Character.isSpaceChar(c) && !Character.isISOControl(c);
  }

  static boolean isEscapeAt(String text, int at) {
    return at + 2 < text.length() && isHex(text.charAt(at + 1)) && isHex(text.charAt(at + 2));
  }

  static boolean isHex(char c) {
    return c < 0x80 && Character.digit(c, 16) >= 0;
  }

  static String quote(String text, String part) {
    if (text == null) return null;
    StringBuilder quoted = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isAllowed(c, part)) {
        quoted.append(c);
      } else {
        append(quoted, String.valueOf(c).getBytes());
      }
    }
    return quoted.toString();
  }

  static void append(StringBuilder text, byte[] bytes) {
    String digits = "0123456789ABCDEF";
    for (byte b : bytes) text.append('%').append(digits.charAt(b >> 4 & 15)).append(digits.charAt(b & 15));
  }

  static String decode(String text) {
    return text == null || text.indexOf('%') < 0 ? text : URLDecoder.decode(text.replace("+", "%2B"));
  }

  /** With the digits of escapes in upper case, which is how URIs are compared. */
  static String canonical(String text) {
    if (text == null || text.indexOf('%') < 0) return text;
    char[] chars = text.toCharArray();
    for (int at = text.indexOf('%'); at >= 0 && isEscapeAt(text, at); at = text.indexOf('%', at + 1)) {
      for (int i = at + 1; i <= at + 2; i++) chars[i] = Character.toUpperCase(chars[i]);
    }
    return new String(chars);
  }
}
