import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Records what the JDK says of characters and charsets. Run `java Generate.java` in this folder, on JDK 21. */
public class Generate {
  private static final int LINE_WIDTH = 120;
  private static final int CATEGORY_BITS = 5;
  private static final int GB_LEADS = 0xFE - 0x81 + 1;
  private static final int GB_TRAILS = 0xFE - 0x40 + 1;
  private static final int GB_FOUR_BYTE_BMP_CODES = 39420;
  private static final int LOWEST_MARK = 0x334;
  private static final int HIGHEST_MARK = 0x345;

  /** In the order of unicode::Property. */
  private static final List<IntPredicate> PROPERTIES = List.of(
      Character::isLowerCase, Character::isUpperCase, Character::isTitleCase, Character::isDigit, Character::isLetter,
      Character::isLetterOrDigit, Character::isWhitespace, Character::isSpaceChar, Character::isDefined,
      Character::isISOControl, Character::isMirrored, Character::isIdentifierIgnorable,
      Character::isJavaIdentifierStart, Character::isJavaIdentifierPart, Character::isUnicodeIdentifierStart,
      Character::isUnicodeIdentifierPart, Character::isAlphabetic, Character::isIdeographic, Character::isEmoji,
      Character::isEmojiPresentation, Character::isEmojiModifier, Character::isEmojiModifierBase,
      Character::isEmojiComponent, Character::isExtendedPictographic, c -> Character.digit(c, Character.MAX_RADIX) >= 0);

  private final StringBuilder out = new StringBuilder("// Written by Generate.java. Do not edit.\n// clang-format off\n");

  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of("unicode.inc"), new Generate().unicode());
    Files.writeString(Path.of("charsets.inc"), new Generate().charsets());
    Files.writeString(Path.of("normalization.inc"), new Generate().normalization());
  }

  private String unicode() {
    codePointRuns("kProperties", c -> {
      int bits = Character.getType(c);
      for (int i = 0; i < PROPERTIES.size(); i++) bits |= PROPERTIES.get(i).test(c) ? 1 << CATEGORY_BITS + i : 0;
      return bits;
    });
    codePointRuns("kToLower", c -> Character.toLowerCase(c) - c);
    codePointRuns("kToUpper", c -> Character.toUpperCase(c) - c);
    codePointRuns("kUpperToTitle", c -> Character.toTitleCase(c) - Character.toUpperCase(c));
    codePointRuns("kNumericValues", c -> Character.getNumericValue(c) - (Character.getNumericValue(c) < 0 ? 0 : c));
    namedRuns("kScript", c -> Character.UnicodeScript.of(c).name());
    namedRuns("kBlock", c -> Character.UnicodeBlock.of(c) == null ? "" : Character.UnicodeBlock.of(c).toString());

    List<String> expansions = new ArrayList<>();
    for (char c = 0; c < Character.MAX_VALUE; c++) {
      String upper = String.valueOf(c).toUpperCase(Locale.ROOT);
      if (upper.length() > 1) expansions.add("{" + (int) c + ",{" + numbers(upper) + "}}");
    }
    array("Expansion", "kUpperExpansions", expansions);
    return out.toString();
  }

  private String charsets() {
    List<String> upperHalves = new ArrayList<>();
    for (String name : List.of("windows-1252", "windows-1251", "windows-1250", "ISO-8859-2", "ISO-8859-15")) {
      for (int b = 0x80; b <= 0xFF; b++) upperHalves.add("" + decode(name, b));
    }
    array("char16_t", "kUpperHalves", upperHalves);

    List<String> steps = new ArrayList<>();
    for (int i = 0; i < GB_LEADS * GB_TRAILS; i++) {
      steps.add("" + (short) (decodePair("GB18030", i) - (i == 0 ? 0 : decodePair("GB18030", i - 1))));
    }
    array("int16_t", "kGb18030Steps", steps);
    for (String name : List.of("Gbk", "Gb2312")) {
      runs("k" + name + "Changes", GB_LEADS * GB_TRAILS,
          i -> decodePair(name, i) == decodePair("GB18030", i) ? -1 : decodePair(name, i));
    }
    runs("kGb18030FourByte", GB_FOUR_BYTE_BMP_CODES,
        i -> decode("GB18030", 0x81 + i / 12600, '0' + i / 1260 % 10, 0x81 + i / 10 % 126, '0' + i % 10) - i);
    return out.toString();
  }

  private String normalization() {
    List<String> records = new ArrayList<>();
    for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
      if (Character.UnicodeBlock.of(c) == Character.UnicodeBlock.HANGUL_SYLLABLES) continue;
      String text = Character.toString(c);
      String canonical = Normalizer.normalize(text, Form.NFD);
      String compatible = Normalizer.normalize(text, Form.NFKD);
      int kind = Normalizer.isNormalized(text, Form.NFC) ? 1 : 2;
      if (!canonical.equals(text)) records.add(kind + "," + numbers(text + canonical) + ",0");
      if (!compatible.equals(canonical)) records.add("3," + numbers(text + compatible) + ",0");
    }
    array("char16_t", "kDecompositions", records);

    // The JDK hides combining classes, but their order shows in how it sorts marks.
    IntPredicate isMark = c -> Normalizer.isNormalized(Character.toString(c), Form.NFD)
        && (sortsAfter(c, LOWEST_MARK) || sortsAfter(HIGHEST_MARK, c));
    TreeSet<Integer> classes = new TreeSet<>((a, b) -> sortsAfter(a, b) ? 1 : sortsAfter(b, a) ? -1 : 0);
    IntStream.rangeClosed(0, Character.MAX_CODE_POINT).filter(isMark).forEach(classes::add);
    codePointRuns("kMarkRanks", c -> isMark.test(c) ? classes.headSet(c, true).size() : 0);
    return out.toString();
  }

  private static boolean sortsAfter(int first, int second) {
    return !Normalizer.isNormalized(Character.toString(first) + Character.toString(second), Form.NFD);
  }

  private static int decodePair(String charset, int index) {
    return decode(charset, 0x81 + index / GB_TRAILS, 0x40 + index % GB_TRAILS);
  }

  /** 0 unless the bytes are one character. */
  private static int decode(String charset, int... values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) values[i];
    String text = new String(bytes, Charset.forName(charset));
    boolean roundTrips = Arrays.equals(text.getBytes(Charset.forName(charset)), bytes);
    return text.length() == 1 && (text.charAt(0) != 0xFFFD || roundTrips) ? text.charAt(0) : 0;
  }

  private void namedRuns(String prefix, IntFunction<String> nameOf) {
    Map<String, Integer> indexes = new LinkedHashMap<>();
    codePointRuns(prefix + "s", c -> indexes.computeIfAbsent(nameOf.apply(c), name -> indexes.size()));
    array("std::string_view", prefix + "Names", indexes.keySet().stream().map(name -> '"' + name + '"').toList());
  }

  private void codePointRuns(String name, IntUnaryOperator valueOf) {
    runs(name, Character.MAX_CODE_POINT + 1, valueOf);
  }

  /** Pairs of a length and a value, as RunTable reads them. */
  private void runs(String name, int size, IntUnaryOperator valueOf) {
    List<String> items = new ArrayList<>();
    for (int start = 0, end = 1; start < size; start = end++) {
      int value = valueOf.applyAsInt(start);
      while (end < size && valueOf.applyAsInt(end) == value) end++;
      items.add(end - start + "," + value);
    }
    array("int32_t", name, items);
  }

  private static String numbers(String text) {
    return String.join(",", text.chars().mapToObj(Integer::toString).toList());
  }

  private void array(String type, String name, List<String> items) {
    out.append("\nconstexpr ").append(type).append(' ').append(name).append("[] = {");
    int column = LINE_WIDTH;
    for (String item : items) {
      if (column + item.length() >= LINE_WIDTH) {
        out.append('\n');
        column = 0;
      }
      out.append(item).append(',');
      column += item.length() + 1;
    }
    out.append("\n};\n");
  }
}
