package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import shufflelab.text.Bounds;
import shufflelab.text.Charsets;
import shufflelab.text.Decoder;
import shufflelab.text.Encoder;
import shufflelab.text.Regex;

/** Text that never changes, as a sequence of UTF-16 chars. */
public final class String implements Serializable, Comparable<String>, CharSequence {
  public static final Comparator<String> CASE_INSENSITIVE_ORDER = String::compareToIgnoreCase;

  // Characters are stored inline, so `new String(...)` calls these.
  public static String $new() { return $new(new char[0]); }
  public static String $new(String original) { return $new(original.toCharArray()); }
  public static String $new(StringBuffer buffer) { return buffer.toString(); }
  public static String $new(StringBuilder builder) { return builder.toString(); }
  public static String $new(char[] chars) { return $new(chars, 0, chars.length); }
  public static native String $new(char[] chars, int offset, int count);
  public static String $new(byte[] bytes) { return $new(bytes, 0, bytes.length); }
  public static String $new(byte[] bytes, int offset, int length) { return decodeUtf8(bytes, offset, length); }
  public static String $new(byte[] bytes, Charset charset) { return $new(bytes, 0, bytes.length, charset); }
  public static String $new(byte[] ascii, int highByte) { return $new(ascii, highByte, 0, ascii.length); }

  public static String $new(byte[] bytes, int offset, int length, Charset charset) {
    if (charset == StandardCharsets.UTF_8) return decodeUtf8(bytes, offset, length);
    Bounds.checkStringCount(offset, length, bytes.length);
    return new Decoder(charset).decodeReplacing(bytes, offset, length);
  }

  public static String $new(byte[] bytes, String charsetName) throws UnsupportedEncodingException {
    return $new(bytes, Charsets.named(charsetName));
  }

  public static String $new(byte[] bytes, int offset, int length, String charsetName)
      throws UnsupportedEncodingException {
    return $new(bytes, offset, length, Charsets.named(charsetName));
  }

  public static String $new(byte[] ascii, int highByte, int offset, int count) {
    Bounds.checkStringCount(offset, count, ascii.length);
    char[] chars = new char[count];
    for (int i = 0; i < count; i++) chars[i] = (char) (highByte << 8 | ascii[offset + i] & 0xFF);
    return $new(chars);
  }

  public static String $new(int[] codePoints, int offset, int count) {
    Bounds.checkStringCount(offset, count, codePoints.length);
    StringBuilder text = new StringBuilder(count);
    for (int i = offset; i < offset + count; i++) {
      if (!Character.isValidCodePoint(codePoints[i])) throw new IllegalArgumentException(valueOf(codePoints[i]));
      text.appendCodePoint(codePoints[i]);
    }
    return text.toString();
  }

  private String() {}

  public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
  public static String valueOf(boolean value) { return value ? "true" : "false"; }
  public static native String valueOf(char c);
  public static native String valueOf(int value);
  public static native String valueOf(long value);
  public static native String valueOf(float value);
  public static native String valueOf(double value);
  public static String valueOf(char[] chars) { return $new(chars); }
  public static String valueOf(char[] chars, int offset, int count) { return $new(chars, offset, count); }
  public static String copyValueOf(char[] chars) { return $new(chars); }
  public static String copyValueOf(char[] chars, int offset, int count) { return $new(chars, offset, count); }

  public static String format(String format, Object... args) {
    return format(Locale.getDefault(Locale.Category.FORMAT), format, args);
  }

  public static String format(Locale locale, String format, Object... args) {
    boolean isEnglish = locale == Locale.US || locale == Locale.ROOT || locale == Locale.ENGLISH;
    String text = isEnglish ? formatIfPlain(format, args) : null;
    return text != null ? text : new Formatter(locale).format(format, args).toString();
  }

  public String formatted(Object... args) { return format(this, args); }

  public static String join(CharSequence delimiter, CharSequence... elements) {
    String separator = delimiter.toString();
    StringBuilder text = new StringBuilder(elements.length * AbstractStringBuilder.SPARE_CAPACITY);
    for (int i = 0; i < elements.length; i++) {
      if (i > 0) text.append(separator);
      text.append(valueOf(elements[i]));
    }
    return text.toString();
  }

  public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
    StringJoiner joiner = new StringJoiner(delimiter);
    for (CharSequence element : elements) joiner.add(element);
    return joiner.toString();
  }

  public native int length();
  public native boolean isEmpty();
  public native char charAt(int index);
  public int codePointAt(int index) { return Character.codePointAt(this, index); }
  public int codePointBefore(int index) { return Character.codePointBefore(this, index); }
  public int codePointCount(int begin, int end) { return Character.codePointCount(this, begin, end); }

  public int offsetByCodePoints(int index, int codePointOffset) {
    return Character.offsetByCodePoints(this, index, codePointOffset);
  }

  public native void getChars(int begin, int end, char[] target, int targetBegin);

  public char[] toCharArray() {
    char[] chars = new char[length()];
    getChars(0, chars.length, chars, 0);
    return chars;
  }

  public native byte[] getBytes();

  public byte[] getBytes(Charset charset) {
    return charset == StandardCharsets.UTF_8 ? getBytes() : new Encoder(charset).encode(this, true);
  }

  public byte[] getBytes(String charsetName) throws UnsupportedEncodingException {
    return getBytes(Charsets.named(charsetName));
  }

  public void getBytes(int begin, int end, byte[] target, int targetBegin) {
    Bounds.checkStringRange(begin, end, length());
    Bounds.checkStringCount(targetBegin, end - begin, target.length);
    for (int i = begin; i < end; i++) target[targetBegin++] = (byte) charAt(i);
  }

  public native boolean equals(Object other);
  public native boolean equalsIgnoreCase(String other);
  public boolean contentEquals(StringBuffer buffer) { return equals(buffer.toString()); }
  public boolean contentEquals(CharSequence text) { return equals(copyOf(text, 0, text.length())); }
  public native int hashCode();
  public native int compareTo(String other);
  public native int compareToIgnoreCase(String other);
  public native boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int length);

  public boolean regionMatches(int offset, String other, int otherOffset, int length) {
    return regionMatches(false, offset, other, otherOffset, length);
  }

  public native boolean startsWith(String prefix);
  public native boolean startsWith(String prefix, int offset);
  public native boolean endsWith(String suffix);
  public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
  public native int indexOf(int ch);
  public native int indexOf(int ch, int fromIndex);
  public native int indexOf(String part);
  public native int indexOf(String part, int fromIndex);

  public int indexOf(int ch, int beginIndex, int endIndex) {
    int index = substring(beginIndex, endIndex).indexOf(ch);
    return index < 0 ? -1 : beginIndex + index;
  }

  public int indexOf(String part, int beginIndex, int endIndex) {
    int index = substring(beginIndex, endIndex).indexOf(part);
    return index < 0 ? -1 : beginIndex + index;
  }

  public int lastIndexOf(int ch) { return lastIndexOf(ch, Integer.MAX_VALUE); }
  public native int lastIndexOf(int ch, int fromIndex);
  public int lastIndexOf(String part) { return lastIndexOf(part, Integer.MAX_VALUE); }
  public native int lastIndexOf(String part, int fromIndex);

  public native String substring(int beginIndex);
  public native String substring(int beginIndex, int endIndex);
  public CharSequence subSequence(int beginIndex, int endIndex) { return substring(beginIndex, endIndex); }
  public String concat(String suffix) { return suffix.isEmpty() ? this : this + suffix; }
  public native String replace(char oldChar, char newChar);

  public String replace(CharSequence target, CharSequence replacement) {
    return replaceText(target.toString(), replacement.toString());
  }

  public String repeat(int count) {
    if (count == 1) return this;
    if ((long) count * length() > Integer.MAX_VALUE) {
      throw new OutOfMemoryError("Required length exceeds implementation limit");
    }
    StringBuilder repeated = new StringBuilder().repeat(this, count);
    return repeated.length() == 0 ? "" : repeated.toString();
  }

  public boolean matches(String regex) { return Regex.matches(regex, 0, this); }
  public native String[] split(String regex);
  public String[] split(String regex, int limit) { return Regex.split(regex, 0, this, limit, false); }
  public String[] splitWithDelimiters(String regex, int limit) { return Regex.split(regex, 0, this, limit, true); }

  public String replaceAll(String regex, String replacement) {
    String replaced = Regex.replaceAllIfPlain(regex, 0, this, replacement);
    return replaced != null ? replaced : Pattern.compile(regex).matcher(this).replaceAll(replacement);
  }

  public String replaceFirst(String regex, String replacement) {
    return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
  }

  public native String toLowerCase();
  public native String toUpperCase();
  public String toLowerCase(Locale locale) { return withLettersOf(locale, 'I', '\u0131', '\u0130', 'i').toLowerCase(); }
  public String toUpperCase(Locale locale) { return withLettersOf(locale, 'i', '\u0130', '\u0131', 'I').toUpperCase(); }

  public native String trim();
  public String strip() { return stripLeading().stripTrailing(); }
  public boolean isBlank() { return indentation() == length(); }
  public String stripLeading() { return substring(indentation()); }

  public String stripTrailing() {
    int end = length();
    while (end > 0 && Character.isWhitespace(charAt(end - 1))) end--;
    return substring(0, end);
  }

  public Stream<String> lines() {
    String[] lines = splitLines();
    return Arrays.stream(lines, 0, lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length);
  }

  public String indent(int amount) {
    StringBuilder text = new StringBuilder();
    lines().forEach(line -> {
      int removed = (int) Math.min(Math.max(-(long) amount, 0), line.indentation());
      text.repeat(' ', Math.max(amount, 0)).append(line.substring(removed)).append('\n');
    });
    return text.toString();
  }

  public String stripIndent() {
    String[] lines = splitLines();
    int common = lines[lines.length - 1].indentation();
    for (String line : lines) {
      if (!line.isBlank()) common = Math.min(common, line.indentation());
    }
    for (int i = 0; i < lines.length; i++) {
      lines[i] = lines[i].isBlank() ? "" : lines[i].substring(common).stripTrailing();
    }
    return join("\n", lines);
  }

  public String translateEscapes() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length(); ) {
      char c = charAt(i++);
      if (c != '\\') {
        text.append(c);
        continue;
      }
      c = i < length() ? charAt(i++) : '\0';
      int named = "bfnrst'\"\\".indexOf(c);
      if (named >= 0) {
        text.append("\b\f\n\r \t'\"\\".charAt(named));
      } else if (c >= '0' && c <= '7') {
        int value = c - '0';
        int end = Math.min(i + (c <= '3' ? 2 : 1), length());
        while (i < end && charAt(i) >= '0' && charAt(i) <= '7') value = value * 8 + charAt(i++) - '0';
        text.append((char) value);
      } else if (c == '\r') {
        if (startsWith("\n", i)) i++;
      } else if (c != '\n') {
        throw new IllegalArgumentException(format("Invalid escape sequence: \\%c \\\\u%04X", c, (int) c));
      }
    }
    return text.toString();
  }

  public <R> R transform(Function<? super String, ? extends R> function) { return function.apply(this); }
  public Optional<String> describeConstable() { return Optional.of(this); }
  public native String intern();
  public String toString() { return this; }

  /** Reads through charAt, since a user's CharSequence need not override toString. */
  static String copyOf(CharSequence text, int start, int end) {
    if (text instanceof String string) return string.substring(start, end);
    if (text instanceof AbstractStringBuilder<?> builder) return builder.substring(start, end);
    char[] chars = new char[end - start];
    for (int i = start; i < end; i++) chars[i - start] = text.charAt(i);
    return $new(chars);
  }

  private static native String decodeUtf8(byte[] bytes, int offset, int length);
  private static native String formatIfPlain(String format, Object[] args);
  private native String replaceText(String target, String replacement);
  private String[] splitLines() { return split("\r\n|\r|\n", -1); }

  private int indentation() {
    int count = 0;
    while (count < length() && Character.isWhitespace(charAt(count))) count++;
    return count;
  }

  /** Turkish and Azerbaijani pair dotted and dotless i in their own way. */
  private String withLettersOf(Locale locale, char first, char firstMapped, char second, char secondMapped) {
    if (locale == Locale.ROOT || locale == Locale.US || locale == Locale.ENGLISH) return this;
    String language = locale.getLanguage();
    boolean isTurkic = language.equals("tr") || language.equals("az");
    if (isTurkic && indexOf('\u0307') >= 0 || language.equals("lt") && matches("(?s).*[\\p{M}\u00cc\u00cd\u0128].*")) {
      throw new UnsupportedOperationException("ShuffleLab cannot change the case of accents for the locale " + locale);
    }
    return isTurkic ? replace(first, firstMapped).replace(second, secondMapped) : this;
  }
}
