package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import shufflelab.text.NumberSymbols;

/** Reads tokens, numbers and lines from text. */
public final class Scanner implements Iterator<String>, Closeable {
  private static final Pattern WHITESPACE = Pattern.compile("\\p{javaWhitespace}+");

  private final ScannerInput input;
  private Pattern delimiter = WHITESPACE;
  private Locale locale = Locale.getDefault(Locale.Category.FORMAT);
  private int radix = 10;
  /** What the last operation matched, if it had a pattern; otherwise it took the range below, if any. */
  private MatchResult match;
  private int takenStart = -1;
  private int takenEnd;

  public Scanner(String source) { input = new ScannerInput(source); }
  public Scanner(InputStream source) { this(source, Charset.defaultCharset()); }
  public Scanner(InputStream source, String charsetName) { this(source, charsetNamed(charsetName)); }
  public Scanner(File source) throws FileNotFoundException { this(strictReader(source, Charset.defaultCharset())); }
  public Scanner(Path source) throws IOException { this(Files.newInputStream(source)); }
  public Scanner(Path source, String charsetName) throws IOException { this(source, charsetNamed(charsetName)); }
  public Scanner(Path source, Charset charset) throws IOException { this(Files.newInputStream(source), charset); }
  public Scanner(File source, Charset charset) throws IOException { this(strictReader(source, charset)); }

  public Scanner(File source, String charsetName) throws FileNotFoundException {
    this(strictReader(source, charsetNamed(charsetName)));
  }

  public Scanner(InputStream source, Charset charset) {
    this(new InputStreamReader(Objects.requireNonNull(source, "source"), charset));
  }

  public Scanner(Readable source) {
    if (source != null && !(source instanceof Reader)) {
      throw new UnsupportedOperationException("ShuffleLab's Scanner reads a Reader, but no other Readable");
    }
    input = new ScannerInput((Reader) source);
  }

  public void close() { input.close(); }
  public IOException ioException() { return input.failure; }
  public Pattern delimiter() { return delimiter; }
  public Locale locale() { return locale; }
  public int radix() { return radix; }
  public Scanner useDelimiter(String pattern) { return useDelimiter(Pattern.compile(pattern)); }

  public Scanner reset() {
    return useDelimiter(WHITESPACE).useLocale(Locale.getDefault(Locale.Category.FORMAT)).useRadix(10);
  }

  public Scanner useDelimiter(Pattern pattern) {
    delimiter = pattern;
    return this;
  }

  public Scanner useLocale(Locale locale) {
    this.locale = Objects.requireNonNull(locale);
    return this;
  }

  public Scanner useRadix(int radix) {
    this.radix = checkRadix(radix);
    return this;
  }

  public MatchResult match() {
    if (match != null) return match;
    if (takenStart < 0) throw new IllegalStateException("No match result available");
    Matcher all = Pattern.compile("(?s).*").matcher(input.text()).region(takenStart, takenEnd);
    all.matches();
    return all;
  }

  public boolean hasNext() { return input.peekToken(delimiter) != null; }
  public boolean hasNext(String pattern) { return hasNext(Pattern.compile(pattern)); }
  public boolean hasNext(Pattern pattern) { return has(token -> matching(pattern, token)); }
  public String next() { return take(token -> token); }
  public String next(String pattern) { return next(Pattern.compile(pattern)); }
  public String next(Pattern pattern) { return take(token -> matching(pattern, token)); }
  public void remove() { throw new UnsupportedOperationException(); }

  public boolean hasNextLine() { return input.text().length() > input.position; }

  public String nextLine() {
    if (!hasNextLine()) throw new NoSuchElementException("No line found");
    String text = input.text();
    int start = input.position;
    int end = input.lineEnd();
    advance(start, Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length()));
    match = null;
    return text.substring(start, end);
  }

  public String findInLine(String pattern) { return findInLine(Pattern.compile(pattern)); }

  public String findInLine(Pattern pattern) {
    int length = input.lineEnd() - input.position;
    return length == 0 ? null : findWithinHorizon(pattern, length);
  }

  public String findWithinHorizon(String pattern, int horizon) {
    return findWithinHorizon(Pattern.compile(pattern), horizon);
  }

  public String findWithinHorizon(Pattern pattern, int horizon) {
    if (horizon < 0) throw new IllegalArgumentException("horizon < 0");
    Matcher matcher = ahead(pattern, horizon);
    return matcher.find() ? consume(matcher).group() : null;
  }

  public Scanner skip(String pattern) { return skip(Pattern.compile(pattern)); }

  public Scanner skip(Pattern pattern) {
    Matcher matcher = ahead(pattern, 0);
    if (!matcher.lookingAt()) throw new NoSuchElementException();
    consume(matcher);
    return this;
  }

  public Stream<String> tokens() {
    return Stream.generate(() -> hasNext() ? next() : null).takeWhile(Objects::nonNull).onClose(this::close);
  }

  public Stream<MatchResult> findAll(String pattern) { return findAll(Pattern.compile(pattern)); }
  public Stream<MatchResult> findAll(Pattern pattern) { return ahead(pattern, 0).results().map(this::consume); }

  public boolean hasNextBoolean() { return has(Scanner::toBoolean); }
  public boolean hasNextByte() { return hasNextByte(radix); }
  public boolean hasNextByte(int radix) { return has(integers(radix, digits -> Byte.valueOf(digits, radix))); }
  public boolean hasNextShort() { return hasNextShort(radix); }
  public boolean hasNextShort(int radix) { return has(integers(radix, digits -> Short.valueOf(digits, radix))); }
  public boolean hasNextInt() { return hasNextInt(radix); }
  public boolean hasNextInt(int radix) { return has(integers(radix, digits -> Integer.valueOf(digits, radix))); }
  public boolean hasNextLong() { return hasNextLong(radix); }
  public boolean hasNextLong(int radix) { return has(integers(radix, digits -> Long.valueOf(digits, radix))); }
  public boolean hasNextBigInteger() { return hasNextBigInteger(radix); }
  public boolean hasNextBigInteger(int radix) { return has(integers(radix, digits -> new BigInteger(digits, radix))); }
  public boolean hasNextFloat() { return hasNextDouble(); }
  public boolean hasNextDouble() { return has(decimals(true, digits -> Double.valueOf(digits))); }
  public boolean hasNextBigDecimal() { return has(decimals(false, digits -> new BigDecimal(digits))); }

  public boolean nextBoolean() { return take(Scanner::toBoolean); }
  public byte nextByte() { return nextByte(radix); }
  public byte nextByte(int radix) { return take(integers(radix, digits -> Byte.valueOf(digits, radix))); }
  public short nextShort() { return nextShort(radix); }
  public short nextShort(int radix) { return take(integers(radix, digits -> Short.valueOf(digits, radix))); }
  public int nextInt() { return nextInt(radix); }
  public int nextInt(int radix) { return take(integers(radix, digits -> Integer.valueOf(digits, radix))); }
  public long nextLong() { return nextLong(radix); }
  public long nextLong(int radix) { return take(integers(radix, digits -> Long.valueOf(digits, radix))); }
  public BigInteger nextBigInteger() { return nextBigInteger(radix); }
  public BigInteger nextBigInteger(int radix) { return take(integers(radix, digits -> new BigInteger(digits, radix))); }
  public float nextFloat() { return take(decimals(true, digits -> Float.valueOf(digits))); }
  public double nextDouble() { return take(decimals(true, digits -> Double.valueOf(digits))); }
  public BigDecimal nextBigDecimal() { return take(decimals(false, digits -> new BigDecimal(digits))); }

  /** A reader returns null, or throws NumberFormatException, for a token that is not of its kind. */
  private boolean has(Function<String, ?> reader) {
    String token = input.peekToken(delimiter);
    try {
      return token != null && reader.apply(token) != null;
    } catch (NumberFormatException e) {
      return false;
    }
  }

  private <T> T take(Function<String, T> reader) {
    match = null;
    takenStart = -1;
    String token = input.peekToken(delimiter);
    input.position = token == null ? input.text().length() : input.tokenEnd - token.length();
    if (token == null) throw new NoSuchElementException();
    T value;
    try {
      value = reader.apply(token);
    } catch (NumberFormatException e) {
      throw new InputMismatchException(e.getMessage());
    }
    if (value == null) throw new InputMismatchException();
    advance(input.position, input.tokenEnd);
    return value;
  }

  private void advance(int start, int end) {
    takenStart = start;
    input.position = takenEnd = end;
  }

  private MatchResult consume(MatchResult result) {
    input.position = result.end();
    return match = result;
  }

  private Matcher ahead(Pattern pattern, int horizon) {
    match = null;
    takenStart = -1;
    int rest = input.text().length() - input.position;
    int length = horizon == 0 ? rest : Math.min(horizon, rest);
    return pattern.matcher(input.text()).region(input.position, input.position + length);
  }

  private String matching(Pattern pattern, String token) {
    Matcher matcher = pattern.matcher(input.text()).region(input.tokenEnd - token.length(), input.tokenEnd);
    if (!matcher.matches()) return null;
    match = matcher;
    return token;
  }

  private <T> Function<String, T> integers(int radix, Function<String, T> parser) {
    checkRadix(radix);
    return token -> {
      String digits = ungroup(token);
      int start = digits.startsWith("-") || digits.startsWith("+") ? 1 : 0;
      int end = start;
      while (end < digits.length()
          && (Character.isDigit(digits.charAt(end)) || Character.digit(digits.charAt(end), radix) >= 0)) {
        end++;
      }
      return end > start && end == digits.length() ? parser.apply(digits) : null;
    };
  }

  private <T> Function<String, T> decimals(boolean isBinary, Function<String, T> parser) {
    return token -> {
      char point = NumberSymbols.of(locale).decimalSeparator;
      String digits = ungroup(token);
      if (point != '.' && digits.indexOf('.') >= 0) return null;
      digits = digits.replace(point, '.').replace("\u221e", "Infinity");
      boolean isNumber = digits.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
          || isBinary && digits.matches("[-+]?(NaN|Infinity|0[xX]\\p{XDigit}*\\.\\p{XDigit}+([pP][-+]?\\d+)?)");
      return isNumber ? parser.apply(digits) : null;
    };
  }

  /** Drops the locale's group separators, if they stand where they belong. */
  private String ungroup(String token) {
    char separator = NumberSymbols.of(locale).groupingSeparator;
    if (token.indexOf(separator) < 0) return token;
    boolean isGrouped = token.matches("[-+]?[1-9]\\d{0,2}([S]\\d{3})+([^S\\d][^S]*)?".replace('S', separator));
    return isGrouped ? token.replace(String.valueOf(separator), "") : token;
  }

  private static Boolean toBoolean(String token) {
    return token.equalsIgnoreCase("true") || token.equalsIgnoreCase("false") ? Boolean.valueOf(token) : null;
  }

  private static int checkRadix(int radix) {
    if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
      throw new IllegalArgumentException("radix:" + radix);
    }
    return radix;
  }

  private static Charset charsetNamed(String name) {
    return Charset.forName(Objects.requireNonNull(name, "charsetName"));
  }

  /** Java's Scanner stops at malformed input in a File, though not in a stream. */
  private static Reader strictReader(File file, Charset charset) throws FileNotFoundException {
    return new InputStreamReader(new FileInputStream(file), charset.newDecoder());
  }
}
