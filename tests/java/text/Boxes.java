import java.util.*;
import java.util.concurrent.Callable;

/** Seeded calls of the boxes: parsing, printing, bits and the properties of characters. */
public class Boxes {
  /** Set to see each call that a digest covers. */
  static final boolean SHOWS_CALLS = false;
  static final StringBuilder arguments = new StringBuilder();
  static Random random;

  static void check(String name, Callable<Object> call) {
    random = new Random(name.hashCode());
    int digest = 0;
    for (int i = 0; i < 300; i++) {
      arguments.setLength(0);
      String result;
      try {
        result = Arrays.deepToString(new Object[] {call.call()});
      } catch (Exception e) {
        result = e.toString();
      }
      digest = digest * 31 + result.hashCode();
      if (SHOWS_CALLS) System.out.println(name + arguments + " " + result);
    }
    System.out.println(name + " " + digest);
  }

  static <T> T noted(T value) {
    if (SHOWS_CALLS) arguments.append(Arrays.deepToString(new Object[] {value}));
    return value;
  }

  static String pick(int most, String... pieces) {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(most + 1); count > 0; count--) text.append(pieces[random.nextInt(pieces.length)]);
    return noted(text.toString());
  }

  static int i() { return noted(random.nextBoolean() ? random.nextInt(40) - 2 : random.nextInt() >> random.nextInt(32)); }
  static long l() { return noted(random.nextLong() >> random.nextInt(64)); }
  static double d() { return noted(random.nextInt(4) == 0 ? i() / (double) random.nextInt(9) : Double.longBitsToDouble(l())); }
  static float f() { return noted(random.nextInt(4) == 0 ? i() / (float) random.nextInt(9) : Float.intBitsToFloat(i())); }
  static int codePoint() { return noted(random.nextInt(1 << 5 + random.nextInt(14))); }

  static String number() {
    return pick(4, "0", "1", "9", "12", "127", "-", "+", ".", "e", "0x", "f", "p", " ", "2147483648", "922337203685477580", "NaN", "٣");
  }

  public static void main(String[] args) throws Exception {
    check("Integer.toString(int,int)", () -> Integer.toString(i(), i()));
    check("Integer.toUnsignedString(int,int)", () -> Integer.toUnsignedString(i(), i()));
    check("Integer.toHexString(int)", () -> Integer.toHexString(i()));
    check("Integer.toOctalString(int)", () -> Integer.toOctalString(i()));
    check("Integer.toBinaryString(int)", () -> Integer.toBinaryString(i()));
    check("Integer.toString(int)", () -> Integer.toString(i()));
    check("Integer.toUnsignedString(int)", () -> Integer.toUnsignedString(i()));
    check("Integer.parseInt(String,int)", () -> Integer.parseInt(number(), i()));
    check("Integer.parseInt(CharSequence,int,int,int)", () -> Integer.parseInt((CharSequence) number(), i(), i(), i()));
    check("Integer.parseInt(String)", () -> Integer.parseInt(number()));
    check("Integer.parseUnsignedInt(String,int)", () -> Integer.parseUnsignedInt(number(), i()));
    check("Integer.parseUnsignedInt(String)", () -> Integer.parseUnsignedInt(number()));
    check("Integer.valueOf(String,int)", () -> Integer.valueOf(number(), i()));
    check("Integer.valueOf(String)", () -> Integer.valueOf(number()));
    check("Integer.valueOf(int)", () -> Integer.valueOf(i()));
    check("Integer.hashCode(int)", () -> Integer.hashCode(i()));
    check("Integer.decode(String)", () -> Integer.decode(number()));
    check("Integer.compare(int,int)", () -> Integer.compare(i(), i()));
    check("Integer.compareUnsigned(int,int)", () -> Integer.compareUnsigned(i(), i()));
    check("Integer.toUnsignedLong(int)", () -> Integer.toUnsignedLong(i()));
    check("Integer.divideUnsigned(int,int)", () -> Integer.divideUnsigned(i(), i()));
    check("Integer.remainderUnsigned(int,int)", () -> Integer.remainderUnsigned(i(), i()));
    check("Integer.highestOneBit(int)", () -> Integer.highestOneBit(i()));
    check("Integer.lowestOneBit(int)", () -> Integer.lowestOneBit(i()));
    check("Integer.numberOfLeadingZeros(int)", () -> Integer.numberOfLeadingZeros(i()));
    check("Integer.numberOfTrailingZeros(int)", () -> Integer.numberOfTrailingZeros(i()));
    check("Integer.bitCount(int)", () -> Integer.bitCount(i()));
    check("Integer.rotateLeft(int,int)", () -> Integer.rotateLeft(i(), i()));
    check("Integer.rotateRight(int,int)", () -> Integer.rotateRight(i(), i()));
    check("Integer.reverse(int)", () -> Integer.reverse(i()));
    check("Integer.compress(int,int)", () -> Integer.compress(i(), i()));
    check("Integer.expand(int,int)", () -> Integer.expand(i(), i()));
    check("Integer.signum(int)", () -> Integer.signum(i()));
    check("Integer.reverseBytes(int)", () -> Integer.reverseBytes(i()));
    check("Integer.sum(int,int)", () -> Integer.sum(i(), i()));
    check("Integer.max(int,int)", () -> Integer.max(i(), i()));
    check("Integer.min(int,int)", () -> Integer.min(i(), i()));
    check("Long.toString(long,int)", () -> Long.toString(l(), i()));
    check("Long.toUnsignedString(long,int)", () -> Long.toUnsignedString(l(), i()));
    check("Long.toHexString(long)", () -> Long.toHexString(l()));
    check("Long.toOctalString(long)", () -> Long.toOctalString(l()));
    check("Long.toBinaryString(long)", () -> Long.toBinaryString(l()));
    check("Long.toString(long)", () -> Long.toString(l()));
    check("Long.toUnsignedString(long)", () -> Long.toUnsignedString(l()));
    check("Long.parseLong(String,int)", () -> Long.parseLong(number(), i()));
    check("Long.parseLong(CharSequence,int,int,int)", () -> Long.parseLong((CharSequence) number(), i(), i(), i()));
    check("Long.parseLong(String)", () -> Long.parseLong(number()));
    check("Long.parseUnsignedLong(String,int)", () -> Long.parseUnsignedLong(number(), i()));
    check("Long.parseUnsignedLong(String)", () -> Long.parseUnsignedLong(number()));
    check("Long.valueOf(String,int)", () -> Long.valueOf(number(), i()));
    check("Long.valueOf(String)", () -> Long.valueOf(number()));
    check("Long.valueOf(long)", () -> Long.valueOf(l()));
    check("Long.decode(String)", () -> Long.decode(number()));
    check("Long.hashCode(long)", () -> Long.hashCode(l()));
    check("Long.compare(long,long)", () -> Long.compare(l(), l()));
    check("Long.compareUnsigned(long,long)", () -> Long.compareUnsigned(l(), l()));
    check("Long.divideUnsigned(long,long)", () -> Long.divideUnsigned(l(), l()));
    check("Long.remainderUnsigned(long,long)", () -> Long.remainderUnsigned(l(), l()));
    check("Long.highestOneBit(long)", () -> Long.highestOneBit(l()));
    check("Long.lowestOneBit(long)", () -> Long.lowestOneBit(l()));
    check("Long.numberOfLeadingZeros(long)", () -> Long.numberOfLeadingZeros(l()));
    check("Long.numberOfTrailingZeros(long)", () -> Long.numberOfTrailingZeros(l()));
    check("Long.bitCount(long)", () -> Long.bitCount(l()));
    check("Long.rotateLeft(long,int)", () -> Long.rotateLeft(l(), i()));
    check("Long.rotateRight(long,int)", () -> Long.rotateRight(l(), i()));
    check("Long.reverse(long)", () -> Long.reverse(l()));
    check("Long.compress(long,long)", () -> Long.compress(l(), l()));
    check("Long.expand(long,long)", () -> Long.expand(l(), l()));
    check("Long.signum(long)", () -> Long.signum(l()));
    check("Long.reverseBytes(long)", () -> Long.reverseBytes(l()));
    check("Long.sum(long,long)", () -> Long.sum(l(), l()));
    check("Long.max(long,long)", () -> Long.max(l(), l()));
    check("Long.min(long,long)", () -> Long.min(l(), l()));
    check("Short.toString(short)", () -> Short.toString((short) i()));
    check("Short.parseShort(String,int)", () -> Short.parseShort(number(), i()));
    check("Short.parseShort(String)", () -> Short.parseShort(number()));
    check("Short.valueOf(String,int)", () -> Short.valueOf(number(), i()));
    check("Short.valueOf(String)", () -> Short.valueOf(number()));
    check("Short.valueOf(short)", () -> Short.valueOf((short) i()));
    check("Short.decode(String)", () -> Short.decode(number()));
    check("Short.hashCode(short)", () -> Short.hashCode((short) i()));
    check("Short.compare(short,short)", () -> Short.compare((short) i(), (short) i()));
    check("Short.compareUnsigned(short,short)", () -> Short.compareUnsigned((short) i(), (short) i()));
    check("Short.reverseBytes(short)", () -> Short.reverseBytes((short) i()));
    check("Short.toUnsignedInt(short)", () -> Short.toUnsignedInt((short) i()));
    check("Short.toUnsignedLong(short)", () -> Short.toUnsignedLong((short) i()));
    check("Byte.toString(byte)", () -> Byte.toString((byte) i()));
    check("Byte.valueOf(byte)", () -> Byte.valueOf((byte) i()));
    check("Byte.parseByte(String,int)", () -> Byte.parseByte(number(), i()));
    check("Byte.parseByte(String)", () -> Byte.parseByte(number()));
    check("Byte.valueOf(String,int)", () -> Byte.valueOf(number(), i()));
    check("Byte.valueOf(String)", () -> Byte.valueOf(number()));
    check("Byte.decode(String)", () -> Byte.decode(number()));
    check("Byte.hashCode(byte)", () -> Byte.hashCode((byte) i()));
    check("Byte.compare(byte,byte)", () -> Byte.compare((byte) i(), (byte) i()));
    check("Byte.compareUnsigned(byte,byte)", () -> Byte.compareUnsigned((byte) i(), (byte) i()));
    check("Byte.toUnsignedInt(byte)", () -> Byte.toUnsignedInt((byte) i()));
    check("Byte.toUnsignedLong(byte)", () -> Byte.toUnsignedLong((byte) i()));
    check("Double.toString(double)", () -> Double.toString(d()));
    check("Double.toHexString(double)", () -> Double.toHexString(d()));
    check("Double.valueOf(String)", () -> Double.valueOf(number()));
    check("Double.valueOf(double)", () -> Double.valueOf(d()));
    check("Double.parseDouble(String)", () -> Double.parseDouble(number()));
    check("Double.isNaN(double)", () -> Double.isNaN(d()));
    check("Double.isInfinite(double)", () -> Double.isInfinite(d()));
    check("Double.isFinite(double)", () -> Double.isFinite(d()));
    check("Double.hashCode(double)", () -> Double.hashCode(d()));
    check("Double.doubleToLongBits(double)", () -> Double.doubleToLongBits(d()));
    check("Double.doubleToRawLongBits(double)", () -> Double.doubleToRawLongBits(d()));
    check("Double.longBitsToDouble(long)", () -> Double.longBitsToDouble(l()));
    check("Double.compare(double,double)", () -> Double.compare(d(), d()));
    check("Double.sum(double,double)", () -> Double.sum(d(), d()));
    check("Double.max(double,double)", () -> Double.max(d(), d()));
    check("Double.min(double,double)", () -> Double.min(d(), d()));
    check("Float.toString(float)", () -> Float.toString(f()));
    check("Float.toHexString(float)", () -> Float.toHexString(f()));
    check("Float.valueOf(String)", () -> Float.valueOf(number()));
    check("Float.valueOf(float)", () -> Float.valueOf(f()));
    check("Float.parseFloat(String)", () -> Float.parseFloat(number()));
    check("Float.isNaN(float)", () -> Float.isNaN(f()));
    check("Float.isInfinite(float)", () -> Float.isInfinite(f()));
    check("Float.isFinite(float)", () -> Float.isFinite(f()));
    check("Float.hashCode(float)", () -> Float.hashCode(f()));
    check("Float.floatToIntBits(float)", () -> Float.floatToIntBits(f()));
    check("Float.floatToRawIntBits(float)", () -> Float.floatToRawIntBits(f()));
    check("Float.intBitsToFloat(int)", () -> Float.intBitsToFloat(i()));
    check("Float.compare(float,float)", () -> Float.compare(f(), f()));
    check("Float.sum(float,float)", () -> Float.sum(f(), f()));
    check("Float.max(float,float)", () -> Float.max(f(), f()));
    check("Float.min(float,float)", () -> Float.min(f(), f()));
    check("Boolean.parseBoolean(String)", () -> Boolean.parseBoolean(number()));
    check("Boolean.valueOf(boolean)", () -> Boolean.valueOf(noted(random.nextBoolean())));
    check("Boolean.valueOf(String)", () -> Boolean.valueOf(number()));
    check("Boolean.toString(boolean)", () -> Boolean.toString(noted(random.nextBoolean())));
    check("Boolean.hashCode(boolean)", () -> Boolean.hashCode(noted(random.nextBoolean())));
    check("Boolean.compare(boolean,boolean)", () ->
        Boolean.compare(noted(random.nextBoolean()), noted(random.nextBoolean())));
    check("Boolean.logicalAnd(boolean,boolean)", () ->
        Boolean.logicalAnd(noted(random.nextBoolean()), noted(random.nextBoolean())));
    check("Boolean.logicalOr(boolean,boolean)", () ->
        Boolean.logicalOr(noted(random.nextBoolean()), noted(random.nextBoolean())));
    check("Boolean.logicalXor(boolean,boolean)", () ->
        Boolean.logicalXor(noted(random.nextBoolean()), noted(random.nextBoolean())));
    check("Character.valueOf(char)", () -> Character.valueOf((char) codePoint()));
    check("Character.hashCode(char)", () -> Character.hashCode((char) codePoint()));
    check("Character.toString(char)", () -> Character.toString((char) codePoint()));
    check("Character.toString(int)", () -> Character.toString(codePoint()));
    check("Character.isValidCodePoint(int)", () -> Character.isValidCodePoint(codePoint()));
    check("Character.isBmpCodePoint(int)", () -> Character.isBmpCodePoint(codePoint()));
    check("Character.isSupplementaryCodePoint(int)", () -> Character.isSupplementaryCodePoint(codePoint()));
    check("Character.isHighSurrogate(char)", () -> Character.isHighSurrogate((char) codePoint()));
    check("Character.isLowSurrogate(char)", () -> Character.isLowSurrogate((char) codePoint()));
    check("Character.isSurrogate(char)", () -> Character.isSurrogate((char) codePoint()));
    check("Character.isSurrogatePair(char,char)", () ->
        Character.isSurrogatePair((char) codePoint(), (char) codePoint()));
    check("Character.charCount(int)", () -> Character.charCount(codePoint()));
    check("Character.toCodePoint(char,char)", () -> Character.toCodePoint((char) codePoint(), (char) codePoint()));
    check("Character.highSurrogate(int)", () -> Character.highSurrogate(codePoint()));
    check("Character.lowSurrogate(int)", () -> Character.lowSurrogate(codePoint()));
    check("Character.toChars(int)", () -> Character.toChars(codePoint()));
    check("Character.isLowerCase(char)", () -> Character.isLowerCase((char) codePoint()));
    check("Character.isLowerCase(int)", () -> Character.isLowerCase(codePoint()));
    check("Character.isUpperCase(char)", () -> Character.isUpperCase((char) codePoint()));
    check("Character.isUpperCase(int)", () -> Character.isUpperCase(codePoint()));
    check("Character.isTitleCase(char)", () -> Character.isTitleCase((char) codePoint()));
    check("Character.isTitleCase(int)", () -> Character.isTitleCase(codePoint()));
    check("Character.isDigit(char)", () -> Character.isDigit((char) codePoint()));
    check("Character.isDigit(int)", () -> Character.isDigit(codePoint()));
    check("Character.isDefined(char)", () -> Character.isDefined((char) codePoint()));
    check("Character.isDefined(int)", () -> Character.isDefined(codePoint()));
    check("Character.isLetter(char)", () -> Character.isLetter((char) codePoint()));
    check("Character.isLetter(int)", () -> Character.isLetter(codePoint()));
    check("Character.isLetterOrDigit(char)", () -> Character.isLetterOrDigit((char) codePoint()));
    check("Character.isLetterOrDigit(int)", () -> Character.isLetterOrDigit(codePoint()));
    check("Character.isJavaLetter(char)", () -> Character.isJavaLetter((char) codePoint()));
    check("Character.isJavaLetterOrDigit(char)", () -> Character.isJavaLetterOrDigit((char) codePoint()));
    check("Character.isAlphabetic(int)", () -> Character.isAlphabetic(codePoint()));
    check("Character.isIdeographic(int)", () -> Character.isIdeographic(codePoint()));
    check("Character.isJavaIdentifierStart(char)", () -> Character.isJavaIdentifierStart((char) codePoint()));
    check("Character.isJavaIdentifierStart(int)", () -> Character.isJavaIdentifierStart(codePoint()));
    check("Character.isJavaIdentifierPart(char)", () -> Character.isJavaIdentifierPart((char) codePoint()));
    check("Character.isJavaIdentifierPart(int)", () -> Character.isJavaIdentifierPart(codePoint()));
    check("Character.isUnicodeIdentifierStart(char)", () -> Character.isUnicodeIdentifierStart((char) codePoint()));
    check("Character.isUnicodeIdentifierStart(int)", () -> Character.isUnicodeIdentifierStart(codePoint()));
    check("Character.isUnicodeIdentifierPart(char)", () -> Character.isUnicodeIdentifierPart((char) codePoint()));
    check("Character.isUnicodeIdentifierPart(int)", () -> Character.isUnicodeIdentifierPart(codePoint()));
    check("Character.isIdentifierIgnorable(char)", () -> Character.isIdentifierIgnorable((char) codePoint()));
    check("Character.isIdentifierIgnorable(int)", () -> Character.isIdentifierIgnorable(codePoint()));
    check("Character.toLowerCase(char)", () -> Character.toLowerCase((char) codePoint()));
    check("Character.toLowerCase(int)", () -> Character.toLowerCase(codePoint()));
    check("Character.toUpperCase(char)", () -> Character.toUpperCase((char) codePoint()));
    check("Character.toUpperCase(int)", () -> Character.toUpperCase(codePoint()));
    check("Character.toTitleCase(char)", () -> Character.toTitleCase((char) codePoint()));
    check("Character.toTitleCase(int)", () -> Character.toTitleCase(codePoint()));
    check("Character.digit(char,int)", () -> Character.digit((char) codePoint(), codePoint()));
    check("Character.digit(int,int)", () -> Character.digit(codePoint(), codePoint()));
    check("Character.getNumericValue(char)", () -> Character.getNumericValue((char) codePoint()));
    check("Character.getNumericValue(int)", () -> Character.getNumericValue(codePoint()));
    check("Character.isSpace(char)", () -> Character.isSpace((char) codePoint()));
    check("Character.isSpaceChar(char)", () -> Character.isSpaceChar((char) codePoint()));
    check("Character.isSpaceChar(int)", () -> Character.isSpaceChar(codePoint()));
    check("Character.isWhitespace(char)", () -> Character.isWhitespace((char) codePoint()));
    check("Character.isWhitespace(int)", () -> Character.isWhitespace(codePoint()));
    check("Character.isISOControl(char)", () -> Character.isISOControl((char) codePoint()));
    check("Character.isISOControl(int)", () -> Character.isISOControl(codePoint()));
    check("Character.getType(char)", () -> Character.getType((char) codePoint()));
    check("Character.getType(int)", () -> Character.getType(codePoint()));
    check("Character.forDigit(int,int)", () -> Character.forDigit(codePoint(), codePoint()));
    check("Character.compare(char,char)", () -> Character.compare((char) codePoint(), (char) codePoint()));
    check("Character.reverseBytes(char)", () -> Character.reverseBytes((char) codePoint()));
    check("double round trip", () -> Double.parseDouble(Double.toString(d())));
    check("short decimals", () -> noted(random.nextInt(100000)) * Double.valueOf("1e" + random.nextInt(16)) / 1e9);
  }
}
