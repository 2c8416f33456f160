import static support.Draws.*;

import java.util.*;

/** Seeded calls of the boxes: parsing, printing, bits and the properties of characters. */
public class Boxes {
  static int i() {
    return noted(random.nextBoolean() ? random.nextInt(40) - 2 : random.nextInt() >> random.nextInt(32));
  }

  static long l() { return noted(random.nextLong() >> random.nextInt(64)); }

  static double d() {
    return noted(random.nextInt(4) == 0 ? i() / (double) random.nextInt(9) : Double.longBitsToDouble(l()));
  }

  static float f() {
    return noted(random.nextInt(4) == 0 ? i() / (float) random.nextInt(9) : Float.intBitsToFloat(i()));
  }

  static int codePoint() { return noted(random.nextInt(1 << 5 + random.nextInt(14))); }

  static String number() {
    return pick(4, "0", "1", "9", "12", "127", "-", "+", ".", "e", "0x", "f", "p", " ", "2147483648",
        "922337203685477580", "NaN", "٣");
  }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 300;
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

/* expected output
Integer.toString(int,int) 1810364922
Integer.toUnsignedString(int,int) -1603998202
Integer.toHexString(int) 901982598
Integer.toOctalString(int) 1419345467
Integer.toBinaryString(int) -481991998
Integer.toString(int) -401857328
Integer.toUnsignedString(int) 807485641
Integer.parseInt(String,int) -595343934
Integer.parseInt(CharSequence,int,int,int) 2101282857
Integer.parseInt(String) 554688718
Integer.parseUnsignedInt(String,int) -229804547
Integer.parseUnsignedInt(String) -1220372293
Integer.valueOf(String,int) -1535471479
Integer.valueOf(String) -2110214471
Integer.valueOf(int) -922991079
Integer.hashCode(int) 1516409396
Integer.decode(String) -2009087755
Integer.compare(int,int) 795718773
Integer.compareUnsigned(int,int) -1035025227
Integer.toUnsignedLong(int) -296165922
Integer.divideUnsigned(int,int) 622884675
Integer.remainderUnsigned(int,int) 582888441
Integer.highestOneBit(int) -1050080524
Integer.lowestOneBit(int) 1644624439
Integer.numberOfLeadingZeros(int) -766687782
Integer.numberOfTrailingZeros(int) 218310241
Integer.bitCount(int) 2022078722
Integer.rotateLeft(int,int) 1705061445
Integer.rotateRight(int,int) -80765837
Integer.reverse(int) -1281045385
Integer.compress(int,int) 246402354
Integer.expand(int,int) -475849943
Integer.signum(int) 1564730978
Integer.reverseBytes(int) 1774354018
Integer.sum(int,int) -99530521
Integer.max(int,int) 1425791370
Integer.min(int,int) 1542283624
Long.toString(long,int) -1019056776
Long.toUnsignedString(long,int) -1486856790
Long.toHexString(long) 1578466330
Long.toOctalString(long) 794592830
Long.toBinaryString(long) 2137155593
Long.toString(long) -78087482
Long.toUnsignedString(long) 1698759477
Long.parseLong(String,int) 1545998751
Long.parseLong(CharSequence,int,int,int) 791418992
Long.parseLong(String) -1783834551
Long.parseUnsignedLong(String,int) -2044181002
Long.parseUnsignedLong(String) 1614185419
Long.valueOf(String,int) -954874782
Long.valueOf(String) -572418253
Long.valueOf(long) 416386969
Long.decode(String) 1222297511
Long.hashCode(long) -2130172356
Long.compare(long,long) 1262872701
Long.compareUnsigned(long,long) 769447574
Long.divideUnsigned(long,long) 2004834815
Long.remainderUnsigned(long,long) -1110533485
Long.highestOneBit(long) -1248553905
Long.lowestOneBit(long) 834654004
Long.numberOfLeadingZeros(long) 1361914978
Long.numberOfTrailingZeros(long) 525513407
Long.bitCount(long) 1703995806
Long.rotateLeft(long,int) -1515859453
Long.rotateRight(long,int) 805938324
Long.reverse(long) 435926610
Long.compress(long,long) -216005139
Long.expand(long,long) -696291493
Long.signum(long) -1480540122
Long.reverseBytes(long) 1347428598
Long.sum(long,long) 1119278333
Long.max(long,long) 172479439
Long.min(long,long) -241917971
Short.toString(short) 945136322
Short.parseShort(String,int) 704554771
Short.parseShort(String) 504968830
Short.valueOf(String,int) -1913393307
Short.valueOf(String) -1865046437
Short.valueOf(short) -1894914410
Short.decode(String) 1929868290
Short.hashCode(short) 2010973354
Short.compare(short,short) -1211128884
Short.compareUnsigned(short,short) 557640114
Short.reverseBytes(short) 613978187
Short.toUnsignedInt(short) 1257314097
Short.toUnsignedLong(short) -1690189730
Byte.toString(byte) 853272146
Byte.valueOf(byte) -881717464
Byte.parseByte(String,int) -669302904
Byte.parseByte(String) 1634350430
Byte.valueOf(String,int) 992427102
Byte.valueOf(String) 1089284945
Byte.decode(String) -753619951
Byte.hashCode(byte) -687589258
Byte.compare(byte,byte) -1429425000
Byte.compareUnsigned(byte,byte) -2120323989
Byte.toUnsignedInt(byte) -994927646
Byte.toUnsignedLong(byte) -553557570
Double.toString(double) -1968906134
Double.toHexString(double) 1212551816
Double.valueOf(String) 1923496538
Double.valueOf(double) 22495789
Double.parseDouble(String) 1312490462
Double.isNaN(double) -1533454139
Double.isInfinite(double) -1342471518
Double.isFinite(double) 1113629465
Double.hashCode(double) 36446099
Double.doubleToLongBits(double) 2066053957
Double.doubleToRawLongBits(double) 318290572
Double.longBitsToDouble(long) 978568344
Double.compare(double,double) 340128970
Double.sum(double,double) 914486079
Double.max(double,double) -172243726
Double.min(double,double) 1081407665
Float.toString(float) -1864189760
Float.toHexString(float) 952314417
Float.valueOf(String) 445341717
Float.valueOf(float) 655860860
Float.parseFloat(String) 1208833019
Float.isNaN(float) -265280074
Float.isInfinite(float) -1099761470
Float.isFinite(float) 11427998
Float.hashCode(float) 822487344
Float.floatToIntBits(float) -1912703403
Float.floatToRawIntBits(float) 1170789365
Float.intBitsToFloat(int) 1215315869
Float.compare(float,float) 1313004889
Float.sum(float,float) -61509914
Float.max(float,float) 588755413
Float.min(float,float) -477337902
Boolean.parseBoolean(String) -1935119936
Boolean.valueOf(boolean) -1455998539
Boolean.valueOf(String) -1935119936
Boolean.toString(boolean) 147603224
Boolean.hashCode(boolean) -1871748026
Boolean.compare(boolean,boolean) -386665853
Boolean.logicalAnd(boolean,boolean) 1760462692
Boolean.logicalOr(boolean,boolean) 351259388
Boolean.logicalXor(boolean,boolean) -926319800
Character.valueOf(char) -1321448185
Character.hashCode(char) 2024799382
Character.toString(char) 1308737001
Character.toString(int) 1619360444
Character.isValidCodePoint(int) -499198208
Character.isBmpCodePoint(int) 964059777
Character.isSupplementaryCodePoint(int) -594638718
Character.isHighSurrogate(char) 276257666
Character.isLowSurrogate(char) -1911072545
Character.isSurrogate(char) 707854561
Character.isSurrogatePair(char,char) -1935119936
Character.charCount(int) -1127629312
Character.toCodePoint(char,char) -1380557538
Character.highSurrogate(int) -781372729
Character.lowSurrogate(int) -161731525
Character.toChars(int) 1511229487
Character.isLowerCase(char) -157553250
Character.isLowerCase(int) 792713800
Character.isUpperCase(char) -543123158
Character.isUpperCase(int) -688007475
Character.isTitleCase(char) -1935119936
Character.isTitleCase(int) -1935119936
Character.isDigit(char) -561655263
Character.isDigit(int) 1842033790
Character.isDefined(char) -1915136803
Character.isDefined(int) -875883995
Character.isLetter(char) 1555106186
Character.isLetter(int) 1436951522
Character.isLetterOrDigit(char) -711267596
Character.isLetterOrDigit(int) 2085705409
Character.isJavaLetter(char) 178794780
Character.isJavaLetterOrDigit(char) 1536507778
Character.isAlphabetic(int) -494860902
Character.isIdeographic(int) 132285950
Character.isJavaIdentifierStart(char) -1236140260
Character.isJavaIdentifierStart(int) -1418627116
Character.isJavaIdentifierPart(char) 21642293
Character.isJavaIdentifierPart(int) -215667421
Character.isUnicodeIdentifierStart(char) -1851927270
Character.isUnicodeIdentifierStart(int) 1103913056
Character.isUnicodeIdentifierPart(char) 608378946
Character.isUnicodeIdentifierPart(int) 1284153061
Character.isIdentifierIgnorable(char) 615267453
Character.isIdentifierIgnorable(int) 436137763
Character.toLowerCase(char) -2145863540
Character.toLowerCase(int) 745014215
Character.toUpperCase(char) 604517460
Character.toUpperCase(int) -1443954224
Character.toTitleCase(char) -2023272803
Character.toTitleCase(int) 942143443
Character.digit(char,int) 846595261
Character.digit(int,int) -702769312
Character.getNumericValue(char) 1706875084
Character.getNumericValue(int) -1989547666
Character.isSpace(char) 829097889
Character.isSpaceChar(char) -1935119936
Character.isSpaceChar(int) -300413665
Character.isWhitespace(char) -2146923326
Character.isWhitespace(int) 616314591
Character.isISOControl(char) -510669057
Character.isISOControl(int) -1111682882
Character.getType(char) -208947871
Character.getType(int) -1982341277
Character.forDigit(int,int) -448157184
Character.compare(char,char) 1817783044
Character.reverseBytes(char) 1755214470
double round trip -627155401
short decimals -815676539
*/
