package java.util;

/** Bytes as hexadecimal text, each between a prefix and a suffix, with a delimiter between them. */
public final class HexFormat {
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private final boolean isUpperCase;

  private HexFormat(String delimiter, String prefix, String suffix, boolean isUpperCase) {
    this.delimiter = Objects.requireNonNull(delimiter, "delimiter");
    this.prefix = Objects.requireNonNull(prefix, "prefix");
    this.suffix = Objects.requireNonNull(suffix, "suffix");
    this.isUpperCase = isUpperCase;
  }

  public static HexFormat of() { return ofDelimiter(""); }
  public static HexFormat ofDelimiter(String delimiter) { return new HexFormat(delimiter, "", "", false); }
  public HexFormat withDelimiter(String delimiter) { return new HexFormat(delimiter, prefix, suffix, isUpperCase); }
  public HexFormat withPrefix(String prefix) { return new HexFormat(delimiter, prefix, suffix, isUpperCase); }
  public HexFormat withSuffix(String suffix) { return new HexFormat(delimiter, prefix, suffix, isUpperCase); }
  public HexFormat withUpperCase() { return new HexFormat(delimiter, prefix, suffix, true); }
  public HexFormat withLowerCase() { return new HexFormat(delimiter, prefix, suffix, false); }
  public String delimiter() { return delimiter; }
  public String prefix() { return prefix; }
  public String suffix() { return suffix; }
  public boolean isUpperCase() { return isUpperCase; }

  public String formatHex(byte[] bytes) { return formatHex(bytes, 0, bytes.length); }

  public String formatHex(byte[] bytes, int from, int to) {
    Objects.checkFromToIndex(from, to, bytes.length);
    StringJoiner text = new StringJoiner(delimiter);
    for (int i = from; i < to; i++) text.add(prefix + toHexDigits(bytes[i]) + suffix);
    return text.toString();
  }

  public byte[] parseHex(CharSequence text, int from, int to) { return parseHex(text.subSequence(from, to)); }
  public byte[] parseHex(char[] chars, int from, int to) { return parseHex(new String(chars), from, to); }

  public byte[] parseHex(CharSequence sequence) {
    String text = sequence.toString();
    if (text.isEmpty()) return new byte[0];
    int stride = prefix.length() + 2 + suffix.length() + delimiter.length();
    if ((text.length() + delimiter.length()) % stride != 0) {
      throw new IllegalArgumentException(stride == 2 ? "string length not even: " + text.length()
          : "extra or missing delimiters or values consisting of prefix, two hexadecimal digits, and suffix");
    }
    byte[] bytes = new byte[(text.length() + delimiter.length()) / stride];
    expect(text, 0, prefix);
    for (int i = 0, at = prefix.length(); i < bytes.length; i++, at += stride) {
      bytes[i] = (byte) fromHexDigits(text, at, at + 2);
      expect(text, at + 2, i + 1 < bytes.length ? suffix + delimiter + prefix : suffix);
    }
    return bytes;
  }

  public char toLowHexDigit(int value) {
    return (isUpperCase ? "0123456789ABCDEF" : "0123456789abcdef").charAt(value & 15);
  }

  public char toHighHexDigit(int value) { return toLowHexDigit(value >> 4); }
  public String toHexDigits(byte value) { return toHexDigits(value, 2); }
  public String toHexDigits(char value) { return toHexDigits(value, 4); }
  public String toHexDigits(short value) { return toHexDigits(value, 4); }
  public String toHexDigits(int value) { return toHexDigits(value, 8); }
  public String toHexDigits(long value) { return toHexDigits(value, 16); }

  public String toHexDigits(long value, int digits) {
    if (digits < 0 || digits > 16) throw new IllegalArgumentException("number of digits: " + digits);
    char[] chars = new char[digits];
    for (int i = digits - 1; i >= 0; i--, value >>= 4) chars[i] = toLowHexDigit((int) value);
    return new String(chars);
  }

  public static boolean isHexDigit(int ch) { return ch < 0x80 && Character.digit(ch, 16) >= 0; }

  public static int fromHexDigit(int ch) {
    if (isHexDigit(ch)) return Character.digit(ch, 16);
    throw new NumberFormatException("not a hexadecimal digit: \"" + (char) ch + "\" = " + ch);
  }

  public static int fromHexDigits(CharSequence text) { return fromHexDigits(text, 0, text.length()); }
  public static int fromHexDigits(CharSequence text, int from, int to) { return (int) parse(text, from, to, 8); }
  public static long fromHexDigitsToLong(CharSequence text) { return parse(text, 0, text.length(), 16); }
  public static long fromHexDigitsToLong(CharSequence text, int from, int to) { return parse(text, from, to, 16); }

  public boolean equals(Object other) {
    return other instanceof HexFormat format && delimiter.equals(format.delimiter) && prefix.equals(format.prefix)
        && suffix.equals(format.suffix) && isUpperCase == format.isUpperCase;
  }

  public int hashCode() { return Objects.hash(delimiter, prefix, suffix) * 31 + Boolean.hashCode(isUpperCase); }

  public String toString() {
    String text = "uppercase: " + isUpperCase + ", delimiter: \"" + delimiter + "\", prefix: \"" + prefix
        + "\", suffix: \"" + suffix + "\"";
    return text.replace("\n", "\\n").replace("\r", "\\r");
  }

  private static long parse(CharSequence text, int from, int to, int maxDigits) {
    Objects.checkFromToIndex(from, to, text.length());
    if (to - from > maxDigits) {
      throw new IllegalArgumentException("string length greater than " + maxDigits + ": " + (to - from));
    }
    long value = 0;
    for (int i = from; i < to; i++) value = value << 4 | fromHexDigit(text.charAt(i));
    return value;
  }

  private static void expect(String text, int at, String literal) {
    if (text.startsWith(literal, at)) return;
    String found = text.substring(at, at + literal.length());
    int differing = Arrays.mismatch(found.toCharArray(), literal.toCharArray());
    throw new IllegalArgumentException("found: \"" + found + "\", expected: \"" + literal + "\", index: " + at + " ch: "
        + (int) found.charAt(differing));
  }
}
