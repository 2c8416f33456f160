package java.lang;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import shufflelab.text.Bounds;

/** A char as an object, and what Unicode says of each character. */
public final class Character implements Serializable, Comparable<Character> {
  public static final int MIN_RADIX = 2;
  public static final int MAX_RADIX = 36;
  public static final char MIN_VALUE = 0;
  public static final char MAX_VALUE = 0xFFFF;
  public static final char MIN_HIGH_SURROGATE = 0xD800;
  public static final char MAX_HIGH_SURROGATE = 0xDBFF;
  public static final char MIN_LOW_SURROGATE = 0xDC00;
  public static final char MAX_LOW_SURROGATE = 0xDFFF;
  public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE;
  public static final char MAX_SURROGATE = MAX_LOW_SURROGATE;
  public static final int MIN_CODE_POINT = 0;
  public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
  public static final int MAX_CODE_POINT = 0x10FFFF;
  public static final int SIZE = 16;
  public static final int BYTES = 2;
  public static final Class<Character> TYPE = char.class;

  public static final byte UNASSIGNED = 0;
  public static final byte UPPERCASE_LETTER = 1;
  public static final byte LOWERCASE_LETTER = 2;
  public static final byte TITLECASE_LETTER = 3;
  public static final byte MODIFIER_LETTER = 4;
  public static final byte OTHER_LETTER = 5;
  public static final byte NON_SPACING_MARK = 6;
  public static final byte ENCLOSING_MARK = 7;
  public static final byte COMBINING_SPACING_MARK = 8;
  public static final byte DECIMAL_DIGIT_NUMBER = 9;
  public static final byte LETTER_NUMBER = 10;
  public static final byte OTHER_NUMBER = 11;
  public static final byte SPACE_SEPARATOR = 12;
  public static final byte LINE_SEPARATOR = 13;
  public static final byte PARAGRAPH_SEPARATOR = 14;
  public static final byte CONTROL = 15;
  public static final byte FORMAT = 16;
  public static final byte PRIVATE_USE = 18;
  public static final byte SURROGATE = 19;
  public static final byte DASH_PUNCTUATION = 20;
  public static final byte START_PUNCTUATION = 21;
  public static final byte END_PUNCTUATION = 22;
  public static final byte CONNECTOR_PUNCTUATION = 23;
  public static final byte OTHER_PUNCTUATION = 24;
  public static final byte MATH_SYMBOL = 25;
  public static final byte CURRENCY_SYMBOL = 26;
  public static final byte MODIFIER_SYMBOL = 27;
  public static final byte OTHER_SYMBOL = 28;
  public static final byte INITIAL_QUOTE_PUNCTUATION = 29;
  public static final byte FINAL_QUOTE_PUNCTUATION = 30;

  /** Java has one object for each small value, which programs that compare with == rely on. */
  private static final Character[] SHARED = new Character[128];

  private final char value;

  public Character(char value) { this.value = value; }

  public static Character valueOf(char value) {
    if (value > 127) return new Character(value);
    Character shared = SHARED[value];
    return shared != null ? shared : (SHARED[value] = new Character(value));
  }
  public static String toString(char c) { return String.valueOf(c); }
  public static String toString(int codePoint) { return new String(toChars(codePoint)); }
  public static int hashCode(char c) { return c; }
  public static int compare(char x, char y) { return x - y; }
  public static char reverseBytes(char c) { return (char) (c << 8 | c >> 8); }

  public char charValue() { return value; }
  public int compareTo(Character other) { return value - other.value; }
  public boolean equals(Object other) { return other instanceof Character box && value == box.value; }
  public int hashCode() { return value; }
  public String toString() { return String.valueOf(value); }

  public static native boolean isLowerCase(char c);
  public static native boolean isLowerCase(int codePoint);
  public static native boolean isUpperCase(char c);
  public static native boolean isUpperCase(int codePoint);
  public static native boolean isTitleCase(char c);
  public static native boolean isTitleCase(int codePoint);
  public static native boolean isDigit(char c);
  public static native boolean isDigit(int codePoint);
  public static native boolean isLetter(char c);
  public static native boolean isLetter(int codePoint);
  public static native boolean isLetterOrDigit(char c);
  public static native boolean isLetterOrDigit(int codePoint);
  public static native boolean isWhitespace(char c);
  public static native boolean isWhitespace(int codePoint);
  public static native boolean isSpaceChar(char c);
  public static native boolean isSpaceChar(int codePoint);
  public static native boolean isDefined(char c);
  public static native boolean isDefined(int codePoint);
  public static native boolean isISOControl(char c);
  public static native boolean isISOControl(int codePoint);
  public static native boolean isMirrored(char c);
  public static native boolean isMirrored(int codePoint);
  public static native boolean isIdentifierIgnorable(char c);
  public static native boolean isIdentifierIgnorable(int codePoint);
  public static native boolean isJavaIdentifierStart(char c);
  public static native boolean isJavaIdentifierStart(int codePoint);
  public static native boolean isJavaIdentifierPart(char c);
  public static native boolean isJavaIdentifierPart(int codePoint);
  public static native boolean isUnicodeIdentifierStart(char c);
  public static native boolean isUnicodeIdentifierStart(int codePoint);
  public static native boolean isUnicodeIdentifierPart(char c);
  public static native boolean isUnicodeIdentifierPart(int codePoint);
  public static native boolean isAlphabetic(int codePoint);
  public static native boolean isIdeographic(int codePoint);
  public static native boolean isEmoji(int codePoint);
  public static native boolean isEmojiPresentation(int codePoint);
  public static native boolean isEmojiModifier(int codePoint);
  public static native boolean isEmojiModifierBase(int codePoint);
  public static native boolean isEmojiComponent(int codePoint);
  public static native boolean isExtendedPictographic(int codePoint);
  public static boolean isJavaLetter(char c) { return isJavaIdentifierStart(c); }
  public static boolean isJavaLetterOrDigit(char c) { return isJavaIdentifierPart(c); }
  public static boolean isSpace(char c) { return " \t\n\f\r".indexOf(c) >= 0; }

  public static native char toLowerCase(char c);
  public static native int toLowerCase(int codePoint);
  public static native char toUpperCase(char c);
  public static native int toUpperCase(int codePoint);
  public static native char toTitleCase(char c);
  public static native int toTitleCase(int codePoint);
  public static native int getType(char c);
  public static native int getType(int codePoint);
  public static native int getNumericValue(char c);
  public static native int getNumericValue(int codePoint);
  public static native int digit(char c, int radix);
  public static native int digit(int codePoint, int radix);

  public static char forDigit(int digit, int radix) {
    if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
    return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
  }

  public static boolean isValidCodePoint(int codePoint) { return codePoint >= 0 && codePoint <= MAX_CODE_POINT; }
  public static boolean isBmpCodePoint(int codePoint) { return codePoint >= 0 && codePoint <= MAX_VALUE; }
  public static boolean isSupplementaryCodePoint(int codePoint) {
    return codePoint > MAX_VALUE && codePoint <= MAX_CODE_POINT;
  }

  public static boolean isHighSurrogate(char c) { return c >= MIN_HIGH_SURROGATE && c <= MAX_HIGH_SURROGATE; }
  public static boolean isLowSurrogate(char c) { return c >= MIN_LOW_SURROGATE && c <= MAX_LOW_SURROGATE; }
  public static boolean isSurrogate(char c) { return c >= MIN_SURROGATE && c <= MAX_SURROGATE; }
  public static boolean isSurrogatePair(char high, char low) { return isHighSurrogate(high) && isLowSurrogate(low); }
  public static int charCount(int codePoint) { return codePoint > MAX_VALUE ? 2 : 1; }
  public static char lowSurrogate(int codePoint) { return (char) (MIN_LOW_SURROGATE + (codePoint & 0x3FF)); }

  public static char highSurrogate(int codePoint) {
    return (char) (MIN_HIGH_SURROGATE + (codePoint - MIN_SUPPLEMENTARY_CODE_POINT >> 10));
  }

  public static int toCodePoint(char high, char low) {
    return MIN_SUPPLEMENTARY_CODE_POINT + (high - MIN_HIGH_SURROGATE << 10) + low - MIN_LOW_SURROGATE;
  }

  public static char[] toChars(int codePoint) {
    if (isBmpCodePoint(checkValid(codePoint))) return new char[] {(char) codePoint};
    return new char[] {highSurrogate(codePoint), lowSurrogate(codePoint)};
  }

  public static int toChars(int codePoint, char[] target, int targetIndex) {
    char[] chars = toChars(codePoint);
    for (int i = chars.length - 1; i >= 0; i--) target[targetIndex + i] = chars[i];
    return chars.length;
  }

  public static int codePointAt(CharSequence text, int index) {
    char c = text.charAt(index);
    return isHighSurrogate(c) && index + 1 < text.length() ? pairOr(c, text.charAt(index + 1), c) : c;
  }

  public static int codePointAt(char[] chars, int index) {
    return index + 1 < chars.length ? pairOr(chars[index], chars[index + 1], chars[index]) : chars[index];
  }

  public static int codePointAt(char[] chars, int index, int limit) {
    if (index < 0 || index >= limit || limit > chars.length) throw new IndexOutOfBoundsException();
    return index + 1 < limit ? codePointAt(chars, index) : chars[index];
  }

  public static int codePointBefore(CharSequence text, int index) {
    char c = text.charAt(index - 1);
    return isLowSurrogate(c) && index > 1 ? pairOr(text.charAt(index - 2), c, c) : c;
  }

  public static int codePointBefore(char[] chars, int index) {
    char c = chars[index - 1];
    return index > 1 ? pairOr(chars[index - 2], c, c) : c;
  }

  public static int codePointBefore(char[] chars, int index, int start) {
    if (start < 0 || index <= start || index > chars.length) throw new IndexOutOfBoundsException();
    return index - 1 > start ? codePointBefore(chars, index) : chars[index - 1];
  }

  public static int codePointCount(CharSequence text, int begin, int end) {
    Bounds.checkRange(begin, end, text.length());
    int count = end - begin;
    for (int i = begin + 1; i < end; i++) {
      if (isSurrogatePair(text.charAt(i - 1), text.charAt(i))) count--;
    }
    return count;
  }

  public static int codePointCount(char[] chars, int offset, int count) {
    if (offset < 0 || count < 0 || count > chars.length - offset) throw new IndexOutOfBoundsException();
    return codePointCount(new String(chars, offset, count), 0, count);
  }

  public static int offsetByCodePoints(CharSequence text, int index, int codePointOffset) {
    int length = text.length();
    if (index < 0 || index > length) throw new IndexOutOfBoundsException();
    for (; codePointOffset > 0 && index < length; codePointOffset--) index += charCount(codePointAt(text, index));
    for (; codePointOffset < 0 && index > 0; codePointOffset++) index -= charCount(codePointBefore(text, index));
    if (codePointOffset != 0) throw new IndexOutOfBoundsException();
    return index;
  }

  public static int offsetByCodePoints(char[] chars, int start, int count, int index, int codePointOffset) {
    return start + offsetByCodePoints(new String(chars, start, count), index - start, codePointOffset);
  }

  private static int checkValid(int codePoint) {
    if (isValidCodePoint(codePoint)) return codePoint;
    throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", codePoint));
  }

  private static int pairOr(char high, char low, char otherwise) {
    return isSurrogatePair(high, low) ? toCodePoint(high, low) : otherwise;
  }

  /** A writing system. */
  public enum UnicodeScript {
    COMMON, LATIN, GREEK, CYRILLIC, ARMENIAN, HEBREW, ARABIC, SYRIAC, THAANA, DEVANAGARI, BENGALI, GURMUKHI, GUJARATI,
    ORIYA, TAMIL, TELUGU, KANNADA, MALAYALAM, SINHALA, THAI, LAO, TIBETAN, MYANMAR, GEORGIAN, HANGUL, ETHIOPIC,
    CHEROKEE, CANADIAN_ABORIGINAL, OGHAM, RUNIC, KHMER, MONGOLIAN, HIRAGANA, KATAKANA, BOPOMOFO, HAN, YI, OLD_ITALIC,
    GOTHIC, DESERET, INHERITED, TAGALOG, HANUNOO, BUHID, TAGBANWA, LIMBU, TAI_LE, LINEAR_B, UGARITIC, SHAVIAN, OSMANYA,
    CYPRIOT, BRAILLE, BUGINESE, COPTIC, NEW_TAI_LUE, GLAGOLITIC, TIFINAGH, SYLOTI_NAGRI, OLD_PERSIAN, KHAROSHTHI,
    BALINESE, CUNEIFORM, PHOENICIAN, PHAGS_PA, NKO, SUNDANESE, BATAK, LEPCHA, OL_CHIKI, VAI, SAURASHTRA, KAYAH_LI,
    REJANG, LYCIAN, CARIAN, LYDIAN, CHAM, TAI_THAM, TAI_VIET, AVESTAN, EGYPTIAN_HIEROGLYPHS, SAMARITAN, MANDAIC, LISU,
    BAMUM, JAVANESE, MEETEI_MAYEK, IMPERIAL_ARAMAIC, OLD_SOUTH_ARABIAN, INSCRIPTIONAL_PARTHIAN, INSCRIPTIONAL_PAHLAVI,
    OLD_TURKIC, BRAHMI, KAITHI, MEROITIC_HIEROGLYPHS, MEROITIC_CURSIVE, SORA_SOMPENG, CHAKMA, SHARADA, TAKRI, MIAO,
    CAUCASIAN_ALBANIAN, BASSA_VAH, DUPLOYAN, ELBASAN, GRANTHA, PAHAWH_HMONG, KHOJKI, LINEAR_A, MAHAJANI, MANICHAEAN,
    MENDE_KIKAKUI, MODI, MRO, OLD_NORTH_ARABIAN, NABATAEAN, PALMYRENE, PAU_CIN_HAU, OLD_PERMIC, PSALTER_PAHLAVI,
    SIDDHAM, KHUDAWADI, TIRHUTA, WARANG_CITI, AHOM, ANATOLIAN_HIEROGLYPHS, HATRAN, MULTANI, OLD_HUNGARIAN, SIGNWRITING,
    ADLAM, BHAIKSUKI, MARCHEN, NEWA, OSAGE, TANGUT, MASARAM_GONDI, NUSHU, SOYOMBO, ZANABAZAR_SQUARE, HANIFI_ROHINGYA,
    OLD_SOGDIAN, SOGDIAN, DOGRA, GUNJALA_GONDI, MAKASAR, MEDEFAIDRIN, ELYMAIC, NANDINAGARI, NYIAKENG_PUACHUE_HMONG,
    WANCHO, YEZIDI, CHORASMIAN, DIVES_AKURU, KHITAN_SMALL_SCRIPT, VITHKUQI, OLD_UYGHUR, CYPRO_MINOAN, TANGSA, TOTO,
    KAWI, NAG_MUNDARI, UNKNOWN;

    public static UnicodeScript of(int codePoint) { return valueOf(scriptName(checkValid(codePoint))); }
    public static UnicodeScript forName(String name) { return valueOf(name.toUpperCase()); }
  }

  /** A named range of code points. `of` knows them all, and the commonest have constants. */
  public static final class UnicodeBlock {
    private static final Map<String, UnicodeBlock> BY_NAME = new HashMap<>();

    public static final UnicodeBlock BASIC_LATIN = named("BASIC_LATIN");
    public static final UnicodeBlock LATIN_1_SUPPLEMENT = named("LATIN_1_SUPPLEMENT");
    public static final UnicodeBlock LATIN_EXTENDED_A = named("LATIN_EXTENDED_A");
    public static final UnicodeBlock LATIN_EXTENDED_B = named("LATIN_EXTENDED_B");
    public static final UnicodeBlock COMBINING_DIACRITICAL_MARKS = named("COMBINING_DIACRITICAL_MARKS");
    public static final UnicodeBlock GREEK = named("GREEK");
    public static final UnicodeBlock CYRILLIC = named("CYRILLIC");
    public static final UnicodeBlock HEBREW = named("HEBREW");
    public static final UnicodeBlock ARABIC = named("ARABIC");
    public static final UnicodeBlock DEVANAGARI = named("DEVANAGARI");
    public static final UnicodeBlock THAI = named("THAI");
    public static final UnicodeBlock GENERAL_PUNCTUATION = named("GENERAL_PUNCTUATION");
    public static final UnicodeBlock CJK_SYMBOLS_AND_PUNCTUATION = named("CJK_SYMBOLS_AND_PUNCTUATION");
    public static final UnicodeBlock HIRAGANA = named("HIRAGANA");
    public static final UnicodeBlock KATAKANA = named("KATAKANA");
    public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS = named("CJK_UNIFIED_IDEOGRAPHS");
    public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_A = named("CJK_UNIFIED_IDEOGRAPHS_EXTENSION_A");
    public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_B = named("CJK_UNIFIED_IDEOGRAPHS_EXTENSION_B");
    public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_C = named("CJK_UNIFIED_IDEOGRAPHS_EXTENSION_C");
    public static final UnicodeBlock CJK_UNIFIED_IDEOGRAPHS_EXTENSION_D = named("CJK_UNIFIED_IDEOGRAPHS_EXTENSION_D");
    public static final UnicodeBlock CJK_COMPATIBILITY_IDEOGRAPHS = named("CJK_COMPATIBILITY_IDEOGRAPHS");
    public static final UnicodeBlock CJK_COMPATIBILITY_IDEOGRAPHS_SUPPLEMENT =
        named("CJK_COMPATIBILITY_IDEOGRAPHS_SUPPLEMENT");
    public static final UnicodeBlock CJK_COMPATIBILITY_FORMS = named("CJK_COMPATIBILITY_FORMS");
    public static final UnicodeBlock HANGUL_SYLLABLES = named("HANGUL_SYLLABLES");
    public static final UnicodeBlock VERTICAL_FORMS = named("VERTICAL_FORMS");
    public static final UnicodeBlock HALFWIDTH_AND_FULLWIDTH_FORMS = named("HALFWIDTH_AND_FULLWIDTH_FORMS");
    public static final UnicodeBlock SPECIALS = named("SPECIALS");
    public static final UnicodeBlock EMOTICONS = named("EMOTICONS");

    private final String name;

    private UnicodeBlock(String name) { this.name = name; }

    public static UnicodeBlock of(char c) { return of((int) c); }
    public static UnicodeBlock of(int codePoint) { return named(blockName(checkValid(codePoint))); }
    public String toString() { return name; }

    private static UnicodeBlock named(String name) {
      return name.isEmpty() ? null : BY_NAME.computeIfAbsent(name, UnicodeBlock::new);
    }
  }

  private static native String scriptName(int codePoint);
  private static native String blockName(int codePoint);
}
