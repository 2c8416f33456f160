import static support.CommonsArguments.*;
import static support.Draws.*;

import java.util.*;
import org.apache.commons.lang3.*;
import org.apache.commons.lang3.builder.*;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.text.WordUtils;
import org.apache.commons.lang3.tuple.*;

/** Seeded calls of commons-lang3. */
public class CommonsLang3 {
  static CharSequence cs() { return s(); }
  static CharSequence[] sequences() { return strings(); }

  static class Base {
    long zeta = 1L << 40;
  }

  static class Bean extends Base {
    static int shared = 3;
    transient int cached = random.nextInt();
    String name = small() == 0 ? null : "x";
    int[] counts = {small() / 2, 7};
    boolean active = flag();
    double weight = 2.5;
  }

  static ToStringStyle style() {
    ToStringStyle[] styles = {ToStringStyle.DEFAULT_STYLE, ToStringStyle.MULTI_LINE_STYLE, ToStringStyle.SIMPLE_STYLE,
        ToStringStyle.NO_FIELD_NAMES_STYLE, ToStringStyle.SHORT_PREFIX_STYLE};
    return styles[random.nextInt(styles.length)];
  }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 150;
    comparesMessages = false;
    check("abbreviate(String,int)", () -> StringUtils.abbreviate(s(), n()));
    check("abbreviate(String,int,int)", () -> StringUtils.abbreviate(s(), n(), n()));
    check("abbreviate(String,String,int)", () -> StringUtils.abbreviate(s(), s(), n()));
    check("abbreviate(String,String,int,int)", () -> StringUtils.abbreviate(s(), s(), n(), n()));
    check("abbreviateMiddle(String,String,int)", () -> StringUtils.abbreviateMiddle(s(), s(), n()));
    check("appendIfMissing(String,CharSequence,CharSequence[])", () ->
        StringUtils.appendIfMissing(s(), cs(), sequences()));
    check("appendIfMissingIgnoreCase(String,CharSequence,CharSequence[])", () ->
        StringUtils.appendIfMissingIgnoreCase(s(), cs(), sequences()));
    check("capitalize(String)", () -> StringUtils.capitalize(s()));
    check("center(String,int)", () -> StringUtils.center(s(), n()));
    check("center(String,int,char)", () -> StringUtils.center(s(), n(), c()));
    check("center(String,int,String)", () -> StringUtils.center(s(), n(), s()));
    check("chomp(String)", () -> StringUtils.chomp(s()));
    check("chomp(String,String)", () -> StringUtils.chomp(s(), s()));
    check("chop(String)", () -> StringUtils.chop(s()));
    check("compare(String,String)", () -> StringUtils.compare(s(), s()));
    check("compare(String,String,boolean)", () -> StringUtils.compare(s(), s(), flag()));
    check("compareIgnoreCase(String,String)", () -> StringUtils.compareIgnoreCase(s(), s()));
    check("compareIgnoreCase(String,String,boolean)", () -> StringUtils.compareIgnoreCase(s(), s(), flag()));
    check("contains(CharSequence,CharSequence)", () -> StringUtils.contains(cs(), cs()));
    check("contains(CharSequence,int)", () -> StringUtils.contains(cs(), n()));
    check("containsAny(CharSequence,char[])", () -> StringUtils.containsAny(cs(), chars()));
    check("containsAny(CharSequence,CharSequence)", () -> StringUtils.containsAny(cs(), cs()));
    check("containsAny(CharSequence,CharSequence[])", () -> StringUtils.containsAny(cs(), sequences()));
    check("containsAnyIgnoreCase(CharSequence,CharSequence[])", () ->
        StringUtils.containsAnyIgnoreCase(cs(), sequences()));
    check("containsIgnoreCase(CharSequence,CharSequence)", () -> StringUtils.containsIgnoreCase(cs(), cs()));
    check("containsNone(CharSequence,char[])", () -> StringUtils.containsNone(cs(), chars()));
    check("containsNone(CharSequence,String)", () -> StringUtils.containsNone(cs(), s()));
    check("containsOnly(CharSequence,char[])", () -> StringUtils.containsOnly(cs(), chars()));
    check("containsOnly(CharSequence,String)", () -> StringUtils.containsOnly(cs(), s()));
    check("containsWhitespace(CharSequence)", () -> StringUtils.containsWhitespace(cs()));
    check("countMatches(CharSequence,char)", () -> StringUtils.countMatches(cs(), c()));
    check("countMatches(CharSequence,CharSequence)", () -> StringUtils.countMatches(cs(), cs()));
    check("defaultIfBlank(T,T)", () -> StringUtils.defaultIfBlank(s(), s()));
    check("defaultIfEmpty(T,T)", () -> StringUtils.defaultIfEmpty(s(), s()));
    check("defaultString(String)", () -> StringUtils.defaultString(s()));
    check("defaultString(String,String)", () -> StringUtils.defaultString(s(), s()));
    check("deleteWhitespace(String)", () -> StringUtils.deleteWhitespace(s()));
    check("difference(String,String)", () -> StringUtils.difference(s(), s()));
    check("endsWith(CharSequence,CharSequence)", () -> StringUtils.endsWith(cs(), cs()));
    check("endsWithAny(CharSequence,CharSequence[])", () -> StringUtils.endsWithAny(cs(), sequences()));
    check("endsWithIgnoreCase(CharSequence,CharSequence)", () -> StringUtils.endsWithIgnoreCase(cs(), cs()));
    check("equals(CharSequence,CharSequence)", () -> StringUtils.equals(cs(), cs()));
    check("equalsAny(CharSequence,CharSequence[])", () -> StringUtils.equalsAny(cs(), sequences()));
    check("equalsAnyIgnoreCase(CharSequence,CharSequence[])", () -> StringUtils.equalsAnyIgnoreCase(cs(), sequences()));
    check("equalsIgnoreCase(CharSequence,CharSequence)", () -> StringUtils.equalsIgnoreCase(cs(), cs()));
    check("firstNonBlank(T[])", () -> StringUtils.firstNonBlank(strings()));
    check("firstNonEmpty(T[])", () -> StringUtils.firstNonEmpty(strings()));
    check("getBytes(String,String)", () -> StringUtils.getBytes(s(), s()));
    check("getCommonPrefix(String[])", () -> StringUtils.getCommonPrefix(strings()));
    check("getDigits(String)", () -> StringUtils.getDigits(s()));
    check("getLevenshteinDistance(CharSequence,CharSequence)", () -> StringUtils.getLevenshteinDistance(cs(), cs()));
    check("getLevenshteinDistance(CharSequence,CharSequence,int)", () ->
        StringUtils.getLevenshteinDistance(cs(), cs(), n()));
    check("indexOf(CharSequence,CharSequence)", () -> StringUtils.indexOf(cs(), cs()));
    check("indexOf(CharSequence,CharSequence,int)", () -> StringUtils.indexOf(cs(), cs(), n()));
    check("indexOf(CharSequence,int)", () -> StringUtils.indexOf(cs(), n()));
    check("indexOf(CharSequence,int,int)", () -> StringUtils.indexOf(cs(), n(), n()));
    check("indexOfAny(CharSequence,char[])", () -> StringUtils.indexOfAny(cs(), chars()));
    check("indexOfAny(CharSequence,CharSequence[])", () -> StringUtils.indexOfAny(cs(), sequences()));
    check("indexOfAny(CharSequence,int,char[])", () -> StringUtils.indexOfAny(cs(), n(), chars()));
    check("indexOfAny(CharSequence,String)", () -> StringUtils.indexOfAny(cs(), s()));
    check("indexOfAnyBut(CharSequence,char[])", () -> StringUtils.indexOfAnyBut(cs(), chars()));
    check("indexOfAnyBut(CharSequence,CharSequence)", () -> StringUtils.indexOfAnyBut(cs(), cs()));
    check("indexOfDifference(CharSequence[])", () -> StringUtils.indexOfDifference(sequences()));
    check("indexOfDifference(CharSequence,CharSequence)", () -> StringUtils.indexOfDifference(cs(), cs()));
    check("indexOfIgnoreCase(CharSequence,CharSequence)", () -> StringUtils.indexOfIgnoreCase(cs(), cs()));
    check("indexOfIgnoreCase(CharSequence,CharSequence,int)", () -> StringUtils.indexOfIgnoreCase(cs(), cs(), n()));
    check("isAllBlank(CharSequence[])", () -> StringUtils.isAllBlank(sequences()));
    check("isAllEmpty(CharSequence[])", () -> StringUtils.isAllEmpty(sequences()));
    check("isAllLowerCase(CharSequence)", () -> StringUtils.isAllLowerCase(cs()));
    check("isAllUpperCase(CharSequence)", () -> StringUtils.isAllUpperCase(cs()));
    check("isAlpha(CharSequence)", () -> StringUtils.isAlpha(cs()));
    check("isAlphanumeric(CharSequence)", () -> StringUtils.isAlphanumeric(cs()));
    check("isAlphanumericSpace(CharSequence)", () -> StringUtils.isAlphanumericSpace(cs()));
    check("isAlphaSpace(CharSequence)", () -> StringUtils.isAlphaSpace(cs()));
    check("isAnyBlank(CharSequence[])", () -> StringUtils.isAnyBlank(sequences()));
    check("isAnyEmpty(CharSequence[])", () -> StringUtils.isAnyEmpty(sequences()));
    check("isAsciiPrintable(CharSequence)", () -> StringUtils.isAsciiPrintable(cs()));
    check("isBlank(CharSequence)", () -> StringUtils.isBlank(cs()));
    check("isEmpty(CharSequence)", () -> StringUtils.isEmpty(cs()));
    check("isMixedCase(CharSequence)", () -> StringUtils.isMixedCase(cs()));
    check("isNoneBlank(CharSequence[])", () -> StringUtils.isNoneBlank(sequences()));
    check("isNoneEmpty(CharSequence[])", () -> StringUtils.isNoneEmpty(sequences()));
    check("isNotBlank(CharSequence)", () -> StringUtils.isNotBlank(cs()));
    check("isNotEmpty(CharSequence)", () -> StringUtils.isNotEmpty(cs()));
    check("isNumeric(CharSequence)", () -> StringUtils.isNumeric(cs()));
    check("isNumericSpace(CharSequence)", () -> StringUtils.isNumericSpace(cs()));
    check("isWhitespace(CharSequence)", () -> StringUtils.isWhitespace(cs()));
    check("join(char[],char)", () -> StringUtils.join(chars(), c()));
    check("join(double[],char)", () -> StringUtils.join(doubles(), c()));
    check("join(double[],char,int,int)", () -> StringUtils.join(doubles(), c(), n(), n()));
    check("join(int[],char)", () -> StringUtils.join(ints(), c()));
    check("join(int[],char,int,int)", () -> StringUtils.join(ints(), c(), n(), n()));
    check("join(Iterable<?>,char)", () -> StringUtils.join(Arrays.asList(s(), s()), c()));
    check("join(Iterable<?>,String)", () -> StringUtils.join(Arrays.asList(s(), s()), s()));
    check("join(Object[],char)", () -> StringUtils.join(objects(), c()));
    check("join(Object[],char,int,int)", () -> StringUtils.join(objects(), c(), n(), n()));
    check("join(Object[],String)", () -> StringUtils.join(objects(), s()));
    check("join(Object[],String,int,int)", () -> StringUtils.join(objects(), s(), n(), n()));
    check("join(T[])", () -> StringUtils.join(strings()));
    check("joinWith(String,Object[])", () -> StringUtils.joinWith(s(), objects()));
    check("lastIndexOf(CharSequence,CharSequence)", () -> StringUtils.lastIndexOf(cs(), cs()));
    check("lastIndexOf(CharSequence,CharSequence,int)", () -> StringUtils.lastIndexOf(cs(), cs(), n()));
    check("lastIndexOf(CharSequence,int)", () -> StringUtils.lastIndexOf(cs(), n()));
    check("lastIndexOf(CharSequence,int,int)", () -> StringUtils.lastIndexOf(cs(), n(), n()));
    check("lastIndexOfAny(CharSequence,CharSequence[])", () -> StringUtils.lastIndexOfAny(cs(), sequences()));
    check("lastIndexOfIgnoreCase(CharSequence,CharSequence)", () -> StringUtils.lastIndexOfIgnoreCase(cs(), cs()));
    check("lastIndexOfIgnoreCase(CharSequence,CharSequence,int)", () ->
        StringUtils.lastIndexOfIgnoreCase(cs(), cs(), n()));
    check("lastOrdinalIndexOf(CharSequence,CharSequence,int)", () -> StringUtils.lastOrdinalIndexOf(cs(), cs(), n()));
    check("left(String,int)", () -> StringUtils.left(s(), n()));
    check("leftPad(String,int)", () -> StringUtils.leftPad(s(), n()));
    check("leftPad(String,int,char)", () -> StringUtils.leftPad(s(), n(), c()));
    check("leftPad(String,int,String)", () -> StringUtils.leftPad(s(), n(), s()));
    check("length(CharSequence)", () -> StringUtils.length(cs()));
    check("lowerCase(String)", () -> StringUtils.lowerCase(s()));
    check("mid(String,int,int)", () -> StringUtils.mid(s(), n(), n()));
    check("normalizeSpace(String)", () -> StringUtils.normalizeSpace(s()));
    check("ordinalIndexOf(CharSequence,CharSequence,int)", () -> StringUtils.ordinalIndexOf(cs(), cs(), n()));
    check("overlay(String,String,int,int)", () -> StringUtils.overlay(s(), s(), n(), n()));
    check("prependIfMissing(String,CharSequence,CharSequence[])", () ->
        StringUtils.prependIfMissing(s(), cs(), sequences()));
    check("prependIfMissingIgnoreCase(String,CharSequence,CharSequence[])", () ->
        StringUtils.prependIfMissingIgnoreCase(s(), cs(), sequences()));
    check("remove(String,char)", () -> StringUtils.remove(s(), c()));
    check("remove(String,String)", () -> StringUtils.remove(s(), s()));
    check("removeAll(String,String)", () -> StringUtils.removeAll(s(), s()));
    check("removeEnd(String,String)", () -> StringUtils.removeEnd(s(), s()));
    check("removeEndIgnoreCase(String,String)", () -> StringUtils.removeEndIgnoreCase(s(), s()));
    check("removeFirst(String,String)", () -> StringUtils.removeFirst(s(), s()));
    check("removeIgnoreCase(String,String)", () -> StringUtils.removeIgnoreCase(s(), s()));
    check("removePattern(String,String)", () -> StringUtils.removePattern(s(), s()));
    check("removeStart(String,char)", () -> StringUtils.removeStart(s(), c()));
    check("removeStart(String,String)", () -> StringUtils.removeStart(s(), s()));
    check("removeStartIgnoreCase(String,String)", () -> StringUtils.removeStartIgnoreCase(s(), s()));
    check("repeat(char,int)", () -> StringUtils.repeat(c(), n()));
    check("repeat(String,int)", () -> StringUtils.repeat(s(), n()));
    check("repeat(String,String,int)", () -> StringUtils.repeat(s(), s(), n()));
    check("replace(String,String,String)", () -> StringUtils.replace(s(), s(), s()));
    check("replace(String,String,String,int)", () -> StringUtils.replace(s(), s(), s(), n()));
    check("replaceAll(String,String,String)", () -> StringUtils.replaceAll(s(), s(), s()));
    check("replaceChars(String,char,char)", () -> StringUtils.replaceChars(s(), c(), c()));
    check("replaceChars(String,String,String)", () -> StringUtils.replaceChars(s(), s(), s()));
    check("replaceEach(String,String[],String[])", () -> StringUtils.replaceEach(s(), strings(), strings()));
    check("replaceEachRepeatedly(String,String[],String[])", () ->
        StringUtils.replaceEachRepeatedly(s(), strings(), strings()));
    check("replaceFirst(String,String,String)", () -> StringUtils.replaceFirst(s(), s(), s()));
    check("replaceIgnoreCase(String,String,String)", () -> StringUtils.replaceIgnoreCase(s(), s(), s()));
    check("replaceIgnoreCase(String,String,String,int)", () -> StringUtils.replaceIgnoreCase(s(), s(), s(), n()));
    check("replaceOnce(String,String,String)", () -> StringUtils.replaceOnce(s(), s(), s()));
    check("replaceOnceIgnoreCase(String,String,String)", () -> StringUtils.replaceOnceIgnoreCase(s(), s(), s()));
    check("replacePattern(String,String,String)", () -> StringUtils.replacePattern(s(), s(), s()));
    check("reverse(String)", () -> StringUtils.reverse(s()));
    check("reverseDelimited(String,char)", () -> StringUtils.reverseDelimited(s(), c()));
    check("right(String,int)", () -> StringUtils.right(s(), n()));
    check("rightPad(String,int)", () -> StringUtils.rightPad(s(), n()));
    check("rightPad(String,int,char)", () -> StringUtils.rightPad(s(), n(), c()));
    check("rightPad(String,int,String)", () -> StringUtils.rightPad(s(), n(), s()));
    check("rotate(String,int)", () -> StringUtils.rotate(s(), n()));
    check("split(String)", () -> StringUtils.split(s()));
    check("split(String,char)", () -> StringUtils.split(s(), c()));
    check("split(String,String)", () -> StringUtils.split(s(), s()));
    check("split(String,String,int)", () -> StringUtils.split(s(), s(), n()));
    check("splitByCharacterType(String)", () -> StringUtils.splitByCharacterType(s()));
    check("splitByCharacterTypeCamelCase(String)", () -> StringUtils.splitByCharacterTypeCamelCase(s()));
    check("splitByWholeSeparator(String,String)", () -> StringUtils.splitByWholeSeparator(s(), s()));
    check("splitByWholeSeparator(String,String,int)", () -> StringUtils.splitByWholeSeparator(s(), s(), n()));
    check("splitByWholeSeparatorPreserveAllTokens(String,String)", () ->
        StringUtils.splitByWholeSeparatorPreserveAllTokens(s(), s()));
    check("splitByWholeSeparatorPreserveAllTokens(String,String,int)", () ->
        StringUtils.splitByWholeSeparatorPreserveAllTokens(s(), s(), n()));
    check("splitPreserveAllTokens(String)", () -> StringUtils.splitPreserveAllTokens(s()));
    check("splitPreserveAllTokens(String,char)", () -> StringUtils.splitPreserveAllTokens(s(), c()));
    check("splitPreserveAllTokens(String,String)", () -> StringUtils.splitPreserveAllTokens(s(), s()));
    check("splitPreserveAllTokens(String,String,int)", () -> StringUtils.splitPreserveAllTokens(s(), s(), n()));
    check("startsWith(CharSequence,CharSequence)", () -> StringUtils.startsWith(cs(), cs()));
    check("startsWithAny(CharSequence,CharSequence[])", () -> StringUtils.startsWithAny(cs(), sequences()));
    check("startsWithIgnoreCase(CharSequence,CharSequence)", () -> StringUtils.startsWithIgnoreCase(cs(), cs()));
    check("strip(String)", () -> StringUtils.strip(s()));
    check("strip(String,String)", () -> StringUtils.strip(s(), s()));
    check("stripAll(String[])", () -> StringUtils.stripAll(strings()));
    check("stripAll(String[],String)", () -> StringUtils.stripAll(strings(), s()));
    check("stripEnd(String,String)", () -> StringUtils.stripEnd(s(), s()));
    check("stripStart(String,String)", () -> StringUtils.stripStart(s(), s()));
    check("stripToEmpty(String)", () -> StringUtils.stripToEmpty(s()));
    check("stripToNull(String)", () -> StringUtils.stripToNull(s()));
    check("substring(String,int)", () -> StringUtils.substring(s(), n()));
    check("substring(String,int,int)", () -> StringUtils.substring(s(), n(), n()));
    check("substringAfter(String,int)", () -> StringUtils.substringAfter(s(), n()));
    check("substringAfter(String,String)", () -> StringUtils.substringAfter(s(), s()));
    check("substringAfterLast(String,int)", () -> StringUtils.substringAfterLast(s(), n()));
    check("substringAfterLast(String,String)", () -> StringUtils.substringAfterLast(s(), s()));
    check("substringBefore(String,int)", () -> StringUtils.substringBefore(s(), n()));
    check("substringBefore(String,String)", () -> StringUtils.substringBefore(s(), s()));
    check("substringBeforeLast(String,String)", () -> StringUtils.substringBeforeLast(s(), s()));
    check("substringBetween(String,String)", () -> StringUtils.substringBetween(s(), s()));
    check("substringBetween(String,String,String)", () -> StringUtils.substringBetween(s(), s(), s()));
    check("substringsBetween(String,String,String)", () -> StringUtils.substringsBetween(s(), s(), s()));
    check("swapCase(String)", () -> StringUtils.swapCase(s()));
    check("toCodePoints(CharSequence)", () -> StringUtils.toCodePoints(cs()));
    check("toRootLowerCase(String)", () -> StringUtils.toRootLowerCase(s()));
    check("toRootUpperCase(String)", () -> StringUtils.toRootUpperCase(s()));
    check("trim(String)", () -> StringUtils.trim(s()));
    check("trimToEmpty(String)", () -> StringUtils.trimToEmpty(s()));
    check("trimToNull(String)", () -> StringUtils.trimToNull(s()));
    check("truncate(String,int)", () -> StringUtils.truncate(s(), n()));
    check("truncate(String,int,int)", () -> StringUtils.truncate(s(), n(), n()));
    check("uncapitalize(String)", () -> StringUtils.uncapitalize(s()));
    check("unwrap(String,char)", () -> StringUtils.unwrap(s(), c()));
    check("unwrap(String,String)", () -> StringUtils.unwrap(s(), s()));
    check("upperCase(String)", () -> StringUtils.upperCase(s()));
    check("valueOf(char[])", () -> StringUtils.valueOf(chars()));
    check("wrap(String,char)", () -> StringUtils.wrap(s(), c()));
    check("wrap(String,String)", () -> StringUtils.wrap(s(), s()));
    check("wrapIfMissing(String,char)", () -> StringUtils.wrapIfMissing(s(), c()));
    check("wrapIfMissing(String,String)", () -> StringUtils.wrapIfMissing(s(), s()));
    check("NumberUtils.compare(int,int)", () -> NumberUtils.compare(n(), n()));
    check("NumberUtils.createBigDecimal(String)", () -> NumberUtils.createBigDecimal(number()));
    check("NumberUtils.createDouble(String)", () -> NumberUtils.createDouble(number()));
    check("NumberUtils.createFloat(String)", () -> NumberUtils.createFloat(number()));
    check("NumberUtils.createInteger(String)", () -> NumberUtils.createInteger(number()));
    check("NumberUtils.createLong(String)", () -> NumberUtils.createLong(number()));
    check("NumberUtils.isCreatable(String)", () -> NumberUtils.isCreatable(number()));
    check("NumberUtils.isDigits(String)", () -> NumberUtils.isDigits(number()));
    check("NumberUtils.isNumber(String)", () -> NumberUtils.isNumber(number()));
    check("NumberUtils.isParsable(String)", () -> NumberUtils.isParsable(number()));
    check("NumberUtils.max(double[])", () -> NumberUtils.max(doubles()));
    check("NumberUtils.max(int[])", () -> NumberUtils.max(ints()));
    check("NumberUtils.max(int,int,int)", () -> NumberUtils.max(n(), n(), n()));
    check("NumberUtils.min(double[])", () -> NumberUtils.min(doubles()));
    check("NumberUtils.min(int[])", () -> NumberUtils.min(ints()));
    check("NumberUtils.min(int,int,int)", () -> NumberUtils.min(n(), n(), n()));
    check("NumberUtils.toByte(String)", () -> NumberUtils.toByte(number()));
    check("NumberUtils.toDouble(String)", () -> NumberUtils.toDouble(number()));
    check("NumberUtils.toFloat(String)", () -> NumberUtils.toFloat(number()));
    check("NumberUtils.toInt(String)", () -> NumberUtils.toInt(number()));
    check("NumberUtils.toInt(String,int)", () -> NumberUtils.toInt(number(), n()));
    check("NumberUtils.toLong(String)", () -> NumberUtils.toLong(number()));
    check("NumberUtils.toScaledBigDecimal(String)", () -> NumberUtils.toScaledBigDecimal(number()));
    check("NumberUtils.toShort(String)", () -> NumberUtils.toShort(number()));
    check("StringEscapeUtils.escapeCsv(String)", () -> StringEscapeUtils.escapeCsv(raw()));
    check("StringEscapeUtils.escapeEcmaScript(String)", () -> StringEscapeUtils.escapeEcmaScript(raw()));
    check("StringEscapeUtils.escapeHtml3(String)", () -> StringEscapeUtils.escapeHtml3(raw()));
    check("StringEscapeUtils.escapeHtml4(String)", () -> StringEscapeUtils.escapeHtml4(raw()));
    check("StringEscapeUtils.escapeJava(String)", () -> StringEscapeUtils.escapeJava(raw()));
    check("StringEscapeUtils.escapeJson(String)", () -> StringEscapeUtils.escapeJson(raw()));
    check("StringEscapeUtils.escapeXml(String)", () -> StringEscapeUtils.escapeXml(raw()));
    check("StringEscapeUtils.escapeXml10(String)", () -> StringEscapeUtils.escapeXml10(raw()));
    check("StringEscapeUtils.escapeXml11(String)", () -> StringEscapeUtils.escapeXml11(raw()));
    check("StringEscapeUtils.unescapeCsv(String)", () -> StringEscapeUtils.unescapeCsv(coded()));
    check("StringEscapeUtils.unescapeEcmaScript(String)", () -> StringEscapeUtils.unescapeEcmaScript(coded()));
    check("StringEscapeUtils.unescapeHtml3(String)", () -> StringEscapeUtils.unescapeHtml3(coded()));
    check("StringEscapeUtils.unescapeHtml4(String)", () -> StringEscapeUtils.unescapeHtml4(coded()));
    check("StringEscapeUtils.unescapeJava(String)", () -> StringEscapeUtils.unescapeJava(coded()));
    check("StringEscapeUtils.unescapeJson(String)", () -> StringEscapeUtils.unescapeJson(coded()));
    check("StringEscapeUtils.unescapeXml(String)", () -> StringEscapeUtils.unescapeXml(coded()));
    check("ArrayUtils.add(double[],double)", () -> ArrayUtils.add(doubles(), (double) n()));
    check("ArrayUtils.add(double[],int,double)", () -> ArrayUtils.add(doubles(), n(), (double) n()));
    check("ArrayUtils.add(int[],int)", () -> ArrayUtils.add(ints(), n()));
    check("ArrayUtils.add(int[],int,int)", () -> ArrayUtils.add(ints(), n(), n()));
    check("ArrayUtils.add(T[],T)", () -> ArrayUtils.add(strings(), s()));
    check("ArrayUtils.addAll(double[],double[])", () -> ArrayUtils.addAll(doubles(), doubles()));
    check("ArrayUtils.addAll(int[],int[])", () -> ArrayUtils.addAll(ints(), ints()));
    check("ArrayUtils.addAll(T[],T[])", () -> ArrayUtils.addAll(strings(), strings()));
    check("ArrayUtils.contains(double[],double)", () -> ArrayUtils.contains(doubles(), (double) n()));
    check("ArrayUtils.contains(int[],int)", () -> ArrayUtils.contains(ints(), n()));
    check("ArrayUtils.indexOf(double[],double)", () -> ArrayUtils.indexOf(doubles(), (double) n()));
    check("ArrayUtils.indexOf(double[],double,int)", () -> ArrayUtils.indexOf(doubles(), (double) n(), n()));
    check("ArrayUtils.indexOf(int[],int)", () -> ArrayUtils.indexOf(ints(), n()));
    check("ArrayUtils.indexOf(int[],int,int)", () -> ArrayUtils.indexOf(ints(), n(), n()));
    check("ArrayUtils.isEmpty(double[])", () -> ArrayUtils.isEmpty(doubles()));
    check("ArrayUtils.isEmpty(int[])", () -> ArrayUtils.isEmpty(ints()));
    check("ArrayUtils.lastIndexOf(double[],double)", () -> ArrayUtils.lastIndexOf(doubles(), (double) n()));
    check("ArrayUtils.lastIndexOf(double[],double,int)", () -> ArrayUtils.lastIndexOf(doubles(), (double) n(), n()));
    check("ArrayUtils.lastIndexOf(int[],int)", () -> ArrayUtils.lastIndexOf(ints(), n()));
    check("ArrayUtils.lastIndexOf(int[],int,int)", () -> ArrayUtils.lastIndexOf(ints(), n(), n()));
    check("ArrayUtils.nullToEmpty(double[])", () -> ArrayUtils.nullToEmpty(doubles()));
    check("ArrayUtils.nullToEmpty(int[])", () -> ArrayUtils.nullToEmpty(ints()));
    check("ArrayUtils.nullToEmpty(String[])", () -> ArrayUtils.nullToEmpty(strings()));
    check("ArrayUtils.remove(double[],int)", () -> ArrayUtils.remove(doubles(), n()));
    check("ArrayUtils.remove(int[],int)", () -> ArrayUtils.remove(ints(), n()));
    check("ArrayUtils.remove(T[],int)", () -> ArrayUtils.remove(strings(), n()));
    check("ArrayUtils.removeElement(double[],double)", () -> ArrayUtils.removeElement(doubles(), (double) n()));
    check("ArrayUtils.removeElement(int[],int)", () -> ArrayUtils.removeElement(ints(), n()));
    check("ArrayUtils.subarray(double[],int,int)", () -> ArrayUtils.subarray(doubles(), n(), n()));
    check("ArrayUtils.subarray(int[],int,int)", () -> ArrayUtils.subarray(ints(), n(), n()));
    check("ArrayUtils.subarray(T[],int,int)", () -> ArrayUtils.subarray(strings(), n(), n()));
    check("ArrayUtils.toObject(double[])", () -> ArrayUtils.toObject(doubles()));
    check("ArrayUtils.toObject(int[])", () -> ArrayUtils.toObject(ints()));
    check("WordUtils.capitalize(String)", () -> WordUtils.capitalize(s()));
    check("WordUtils.capitalize(String,char[])", () -> WordUtils.capitalize(s(), chars()));
    check("WordUtils.capitalizeFully(String)", () -> WordUtils.capitalizeFully(s()));
    check("WordUtils.capitalizeFully(String,char[])", () -> WordUtils.capitalizeFully(s(), chars()));
    check("WordUtils.uncapitalize(String)", () -> WordUtils.uncapitalize(s()));
    check("WordUtils.uncapitalize(String,char[])", () -> WordUtils.uncapitalize(s(), chars()));
    check("equality", () -> new EqualsBuilder().append(small(), small()).append(flag(), flag()).isEquals());
    check("reflected equality", () -> EqualsBuilder.reflectionEquals(new Bean(), new Bean()));
    check("hash", () ->
        new HashCodeBuilder(3, 5).append(s()).append(-5L).append(flag()).append(doubles()).append(c()).toHashCode());
    check("reflected hash", () -> HashCodeBuilder.reflectionHashCode(new Bean()));
    check("order", () ->
        new CompareToBuilder().append(small(), small()).append(c(), c()).append(s(), s()).toComparison());
    check("reflected order", () -> CompareToBuilder.reflectionCompare(new Bean(), new Bean()));
    check("description",
        ()
            -> new ToStringBuilder(new Bean(), style())
                .append("a", s())
                .append(ints())
                .append("c", c())
                .toString()
                .replaceAll("@\\w+", ""));
    check("reflected description", () ->
        ToStringBuilder.reflectionToString(new Bean(), style()).replaceAll("@\\w+", ""));
    check("stripAccents", () -> StringUtils.stripAccents(pick(4, "é", "Ł", "đ", "ﬁ", "ø", "中", "한")));
    check("pairs", () -> Pair.of(small(), s()).compareTo(MutablePair.of(small(), s())));
    check("pair text", () -> Pair.of(n(), s()) + " " + Triple.of(s(), n(), c()).hashCode() + Triple.of(s(), n(), c()));
  }
}

/* expected output
abbreviate(String,int) -9797027
abbreviate(String,int,int) -1276727119
abbreviate(String,String,int) 2110360791
abbreviate(String,String,int,int) 1965726284
abbreviateMiddle(String,String,int) -153036688
appendIfMissing(String,CharSequence,CharSequence[]) -1022446868
appendIfMissingIgnoreCase(String,CharSequence,CharSequence[]) -1940510497
capitalize(String) 1984615783
center(String,int) -1084782574
center(String,int,char) -383019065
center(String,int,String) -714141058
chomp(String) 1436617568
chomp(String,String) 1018375360
chop(String) 2104281908
compare(String,String) -435439733
compare(String,String,boolean) -163171138
compareIgnoreCase(String,String) 705164014
compareIgnoreCase(String,String,boolean) 1260669250
contains(CharSequence,CharSequence) 484456032
contains(CharSequence,int) 151081184
containsAny(CharSequence,char[]) -1025914300
containsAny(CharSequence,CharSequence) 1741076960
containsAny(CharSequence,CharSequence[]) 759861056
containsAnyIgnoreCase(CharSequence,CharSequence[]) -134971178
containsIgnoreCase(CharSequence,CharSequence) 150910
containsNone(CharSequence,char[]) 1917982790
containsNone(CharSequence,String) 1312676281
containsOnly(CharSequence,char[]) -788455775
containsOnly(CharSequence,String) 1061085695
containsWhitespace(CharSequence) -1766390171
countMatches(CharSequence,char) 1967985382
countMatches(CharSequence,CharSequence) 1232095554
defaultIfBlank(T,T) -193260825
defaultIfEmpty(T,T) -1358974225
defaultString(String) 339541174
defaultString(String,String) 1310212739
deleteWhitespace(String) -737970722
difference(String,String) -381102833
endsWith(CharSequence,CharSequence) -542828004
endsWithAny(CharSequence,CharSequence[]) 1209540449
endsWithIgnoreCase(CharSequence,CharSequence) -54830464
equals(CharSequence,CharSequence) 222694723
equalsAny(CharSequence,CharSequence[]) -1869645732
equalsAnyIgnoreCase(CharSequence,CharSequence[]) 846067455
equalsIgnoreCase(CharSequence,CharSequence) 728636545
firstNonBlank(T[]) 1499801566
firstNonEmpty(T[]) 329509316
getBytes(String,String) -1467172690
getCommonPrefix(String[]) -1772077355
getDigits(String) 653078734
getLevenshteinDistance(CharSequence,CharSequence) -768702321
getLevenshteinDistance(CharSequence,CharSequence,int) 1224561683
indexOf(CharSequence,CharSequence) 1770083698
indexOf(CharSequence,CharSequence,int) -1178219268
indexOf(CharSequence,int) 1295782916
indexOf(CharSequence,int,int) 245648184
indexOfAny(CharSequence,char[]) 994490234
indexOfAny(CharSequence,CharSequence[]) -2033597988
indexOfAny(CharSequence,int,char[]) -508898948
indexOfAny(CharSequence,String) -1512306261
indexOfAnyBut(CharSequence,char[]) 133828535
indexOfAnyBut(CharSequence,CharSequence) -542474481
indexOfDifference(CharSequence[]) 1895485028
indexOfDifference(CharSequence,CharSequence) -503648093
indexOfIgnoreCase(CharSequence,CharSequence) -898321676
indexOfIgnoreCase(CharSequence,CharSequence,int) 1484377493
isAllBlank(CharSequence[]) -488627770
isAllEmpty(CharSequence[]) -77742599
isAllLowerCase(CharSequence) 268318207
isAllUpperCase(CharSequence) -1072359009
isAlpha(CharSequence) 1938367930
isAlphanumeric(CharSequence) 1786019009
isAlphanumericSpace(CharSequence) 1043916278
isAlphaSpace(CharSequence) 876203488
isAnyBlank(CharSequence[]) -1352868036
isAnyEmpty(CharSequence[]) 1935001822
isAsciiPrintable(CharSequence) -1912230495
isBlank(CharSequence) -2007304705
isEmpty(CharSequence) -893167654
isMixedCase(CharSequence) 1472030788
isNoneBlank(CharSequence[]) 68553989
isNoneEmpty(CharSequence[]) 1255900382
isNotBlank(CharSequence) -228639751
isNotEmpty(CharSequence) 1883777220
isNumeric(CharSequence) 755025409
isNumericSpace(CharSequence) -716680443
isWhitespace(CharSequence) 991302559
join(char[],char) 245127878
join(double[],char) -14078992
join(double[],char,int,int) -367307206
join(int[],char) 1644900474
join(int[],char,int,int) 147835542
join(Iterable<?>,char) 288470519
join(Iterable<?>,String) 1894548924
join(Object[],char) 486773677
join(Object[],char,int,int) 1879331873
join(Object[],String) 2111308289
join(Object[],String,int,int) 2117537245
join(T[]) 644044812
joinWith(String,Object[]) 1281314847
lastIndexOf(CharSequence,CharSequence) -100318727
lastIndexOf(CharSequence,CharSequence,int) -1440757350
lastIndexOf(CharSequence,int) -1353648782
lastIndexOf(CharSequence,int,int) 17528759
lastIndexOfAny(CharSequence,CharSequence[]) 1306962486
lastIndexOfIgnoreCase(CharSequence,CharSequence) -1961186774
lastIndexOfIgnoreCase(CharSequence,CharSequence,int) -2080125040
lastOrdinalIndexOf(CharSequence,CharSequence,int) 108781241
left(String,int) 665286076
leftPad(String,int) 1766112196
leftPad(String,int,char) 871154846
leftPad(String,int,String) 253499709
length(CharSequence) 1051711144
lowerCase(String) -1060114901
mid(String,int,int) -491968968
normalizeSpace(String) -1893178929
ordinalIndexOf(CharSequence,CharSequence,int) -55586148
overlay(String,String,int,int) -1630431479
prependIfMissing(String,CharSequence,CharSequence[]) -744061704
prependIfMissingIgnoreCase(String,CharSequence,CharSequence[]) -968662252
remove(String,char) -1345621357
remove(String,String) 469447771
removeAll(String,String) -1786221725
removeEnd(String,String) -1182074803
removeEndIgnoreCase(String,String) 953471951
removeFirst(String,String) -690042321
removeIgnoreCase(String,String) 505356573
removePattern(String,String) -412347648
removeStart(String,char) -368428553
removeStart(String,String) 1778709644
removeStartIgnoreCase(String,String) 189021482
repeat(char,int) -1411106603
repeat(String,int) 76094574
repeat(String,String,int) -2036360323
replace(String,String,String) 1706880447
replace(String,String,String,int) 147198318
replaceAll(String,String,String) 1048298826
replaceChars(String,char,char) 1075147436
replaceChars(String,String,String) 605361867
replaceEach(String,String[],String[]) 1167691394
replaceEachRepeatedly(String,String[],String[]) 809684546
replaceFirst(String,String,String) 1618816094
replaceIgnoreCase(String,String,String) 1949054207
replaceIgnoreCase(String,String,String,int) -1312932409
replaceOnce(String,String,String) -1606629210
replaceOnceIgnoreCase(String,String,String) 1786727456
replacePattern(String,String,String) -1946032466
reverse(String) -979397341
reverseDelimited(String,char) 177156748
right(String,int) 881240142
rightPad(String,int) -125586706
rightPad(String,int,char) -1385244273
rightPad(String,int,String) 169621012
rotate(String,int) -1021731394
split(String) 1764931856
split(String,char) 203555167
split(String,String) 1187399977
split(String,String,int) -849436799
splitByCharacterType(String) 407761054
splitByCharacterTypeCamelCase(String) -6941154
splitByWholeSeparator(String,String) 590754684
splitByWholeSeparator(String,String,int) 270103004
splitByWholeSeparatorPreserveAllTokens(String,String) 1081841465
splitByWholeSeparatorPreserveAllTokens(String,String,int) 1259298428
splitPreserveAllTokens(String) 2064920178
splitPreserveAllTokens(String,char) 1783607416
splitPreserveAllTokens(String,String) -1187833486
splitPreserveAllTokens(String,String,int) 152696189
startsWith(CharSequence,CharSequence) -1796804839
startsWithAny(CharSequence,CharSequence[]) -814038559
startsWithIgnoreCase(CharSequence,CharSequence) 1271942971
strip(String) 594253667
strip(String,String) -1437158875
stripAll(String[]) 1864152746
stripAll(String[],String) -1469902718
stripEnd(String,String) -111939186
stripStart(String,String) 722445417
stripToEmpty(String) 1700462
stripToNull(String) 1946517695
substring(String,int) 288894683
substring(String,int,int) -313647789
substringAfter(String,int) -812136188
substringAfter(String,String) -1814218139
substringAfterLast(String,int) 483566549
substringAfterLast(String,String) 444673011
substringBefore(String,int) 1280513403
substringBefore(String,String) 162574462
substringBeforeLast(String,String) 753612692
substringBetween(String,String) -739040993
substringBetween(String,String,String) 1355570851
substringsBetween(String,String,String) 883166392
swapCase(String) -1844287203
toCodePoints(CharSequence) -1419872343
toRootLowerCase(String) 1753916515
toRootUpperCase(String) -357663358
trim(String) -691411759
trimToEmpty(String) -1537904824
trimToNull(String) 412570193
truncate(String,int) 124004563
truncate(String,int,int) 1943089440
uncapitalize(String) 968592103
unwrap(String,char) 1960527454
unwrap(String,String) -1062152834
upperCase(String) 1369963157
valueOf(char[]) 2131067518
wrap(String,char) -789271783
wrap(String,String) 1221839704
wrapIfMissing(String,char) 1669263912
wrapIfMissing(String,String) 1500186050
NumberUtils.compare(int,int) -505194453
NumberUtils.createBigDecimal(String) -390418300
NumberUtils.createDouble(String) -1625568645
NumberUtils.createFloat(String) -1975696576
NumberUtils.createInteger(String) 1797113180
NumberUtils.createLong(String) -498830304
NumberUtils.isCreatable(String) -1214990046
NumberUtils.isDigits(String) 260239195
NumberUtils.isNumber(String) -1484275550
NumberUtils.isParsable(String) 1966351682
NumberUtils.max(double[]) -1927083817
NumberUtils.max(int[]) -1763848706
NumberUtils.max(int,int,int) -914132698
NumberUtils.min(double[]) 1266882758
NumberUtils.min(int[]) 232396498
NumberUtils.min(int,int,int) 1059516005
NumberUtils.toByte(String) 2041030753
NumberUtils.toDouble(String) 1471082423
NumberUtils.toFloat(String) 762740553
NumberUtils.toInt(String) -488617562
NumberUtils.toInt(String,int) -488992151
NumberUtils.toLong(String) 19904179
NumberUtils.toScaledBigDecimal(String) -1485793064
NumberUtils.toShort(String) 1164385819
StringEscapeUtils.escapeCsv(String) -912568222
StringEscapeUtils.escapeEcmaScript(String) -827192528
StringEscapeUtils.escapeHtml3(String) 2084773334
StringEscapeUtils.escapeHtml4(String) -2033458539
StringEscapeUtils.escapeJava(String) -1869479603
StringEscapeUtils.escapeJson(String) -104308064
StringEscapeUtils.escapeXml(String) 364929869
StringEscapeUtils.escapeXml10(String) 938209389
StringEscapeUtils.escapeXml11(String) -333936159
StringEscapeUtils.unescapeCsv(String) -238583783
StringEscapeUtils.unescapeEcmaScript(String) -1369225880
StringEscapeUtils.unescapeHtml3(String) 499349746
StringEscapeUtils.unescapeHtml4(String) 959429960
StringEscapeUtils.unescapeJava(String) 1350351959
StringEscapeUtils.unescapeJson(String) -707383218
StringEscapeUtils.unescapeXml(String) -810798860
ArrayUtils.add(double[],double) 957189167
ArrayUtils.add(double[],int,double) 838354547
ArrayUtils.add(int[],int) -985408746
ArrayUtils.add(int[],int,int) 2082717206
ArrayUtils.add(T[],T) -1053069013
ArrayUtils.addAll(double[],double[]) 1940527198
ArrayUtils.addAll(int[],int[]) -2048292547
ArrayUtils.addAll(T[],T[]) 1373353810
ArrayUtils.contains(double[],double) 1368043614
ArrayUtils.contains(int[],int) -153518846
ArrayUtils.indexOf(double[],double) -1301123234
ArrayUtils.indexOf(double[],double,int) 928112922
ArrayUtils.indexOf(int[],int) 1923815262
ArrayUtils.indexOf(int[],int,int) 2092776078
ArrayUtils.isEmpty(double[]) -2079406040
ArrayUtils.isEmpty(int[]) -1319438014
ArrayUtils.lastIndexOf(double[],double) -1927562991
ArrayUtils.lastIndexOf(double[],double,int) 909771582
ArrayUtils.lastIndexOf(int[],int) 1282771741
ArrayUtils.lastIndexOf(int[],int,int) 311177745
ArrayUtils.nullToEmpty(double[]) -140940775
ArrayUtils.nullToEmpty(int[]) -481276901
ArrayUtils.nullToEmpty(String[]) 1773810964
ArrayUtils.remove(double[],int) -1633843655
ArrayUtils.remove(int[],int) -1384161162
ArrayUtils.remove(T[],int) -572833984
ArrayUtils.removeElement(double[],double) -1969558539
ArrayUtils.removeElement(int[],int) 273347016
ArrayUtils.subarray(double[],int,int) -1590380112
ArrayUtils.subarray(int[],int,int) -983613642
ArrayUtils.subarray(T[],int,int) -1703769354
ArrayUtils.toObject(double[]) -1157091858
ArrayUtils.toObject(int[]) 799883834
WordUtils.capitalize(String) -1286385342
WordUtils.capitalize(String,char[]) 1225641561
WordUtils.capitalizeFully(String) 576269396
WordUtils.capitalizeFully(String,char[]) -607879277
WordUtils.uncapitalize(String) 644725263
WordUtils.uncapitalize(String,char[]) 573198726
equality -432745981
reflected equality -1032305274
hash 591411226
reflected hash -209832574
order -183042664
reflected order 303617339
description 1539190652
reflected description -1806175071
stripAccents -1988731964
pairs -1568720192
pair text 14635297
*/
