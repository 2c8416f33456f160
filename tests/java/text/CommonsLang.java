import static support.CommonsArguments.*;
import static support.Draws.*;

import java.util.*;
import org.apache.commons.lang.*;
import org.apache.commons.lang.builder.*;
import org.apache.commons.lang.math.NumberUtils;

/** Seeded calls of commons-lang. */
public class CommonsLang {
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
    check("isEmpty(String)", () -> StringUtils.isEmpty(s()));
    check("isNotEmpty(String)", () -> StringUtils.isNotEmpty(s()));
    check("isBlank(String)", () -> StringUtils.isBlank(s()));
    check("isNotBlank(String)", () -> StringUtils.isNotBlank(s()));
    check("clean(String)", () -> StringUtils.clean(s()));
    check("trim(String)", () -> StringUtils.trim(s()));
    check("trimToNull(String)", () -> StringUtils.trimToNull(s()));
    check("trimToEmpty(String)", () -> StringUtils.trimToEmpty(s()));
    check("strip(String)", () -> StringUtils.strip(s()));
    check("stripToNull(String)", () -> StringUtils.stripToNull(s()));
    check("stripToEmpty(String)", () -> StringUtils.stripToEmpty(s()));
    check("strip(String,String)", () -> StringUtils.strip(s(), s()));
    check("stripStart(String,String)", () -> StringUtils.stripStart(s(), s()));
    check("stripEnd(String,String)", () -> StringUtils.stripEnd(s(), s()));
    check("stripAll(String[])", () -> StringUtils.stripAll(strings()));
    check("stripAll(String[],String)", () -> StringUtils.stripAll(strings(), s()));
    check("equals(String,String)", () -> StringUtils.equals(s(), s()));
    check("equalsIgnoreCase(String,String)", () -> StringUtils.equalsIgnoreCase(s(), s()));
    check("indexOf(String,char)", () -> StringUtils.indexOf(s(), c()));
    check("indexOf(String,char,int)", () -> StringUtils.indexOf(s(), c(), n()));
    check("indexOf(String,String)", () -> StringUtils.indexOf(s(), s()));
    check("ordinalIndexOf(String,String,int)", () -> StringUtils.ordinalIndexOf(s(), s(), n()));
    check("indexOf(String,String,int)", () -> StringUtils.indexOf(s(), s(), n()));
    check("indexOfIgnoreCase(String,String)", () -> StringUtils.indexOfIgnoreCase(s(), s()));
    check("indexOfIgnoreCase(String,String,int)", () -> StringUtils.indexOfIgnoreCase(s(), s(), n()));
    check("lastIndexOf(String,char)", () -> StringUtils.lastIndexOf(s(), c()));
    check("lastIndexOf(String,char,int)", () -> StringUtils.lastIndexOf(s(), c(), n()));
    check("lastIndexOf(String,String)", () -> StringUtils.lastIndexOf(s(), s()));
    check("lastOrdinalIndexOf(String,String,int)", () -> StringUtils.lastOrdinalIndexOf(s(), s(), n()));
    check("lastIndexOf(String,String,int)", () -> StringUtils.lastIndexOf(s(), s(), n()));
    check("lastIndexOfIgnoreCase(String,String)", () -> StringUtils.lastIndexOfIgnoreCase(s(), s()));
    check("lastIndexOfIgnoreCase(String,String,int)", () -> StringUtils.lastIndexOfIgnoreCase(s(), s(), n()));
    check("contains(String,char)", () -> StringUtils.contains(s(), c()));
    check("contains(String,String)", () -> StringUtils.contains(s(), s()));
    check("containsIgnoreCase(String,String)", () -> StringUtils.containsIgnoreCase(s(), s()));
    check("indexOfAny(String,char[])", () -> StringUtils.indexOfAny(s(), chars()));
    check("indexOfAny(String,String)", () -> StringUtils.indexOfAny(s(), s()));
    check("containsAny(String,char[])", () -> StringUtils.containsAny(s(), chars()));
    check("containsAny(String,String)", () -> StringUtils.containsAny(s(), s()));
    check("indexOfAnyBut(String,char[])", () -> StringUtils.indexOfAnyBut(s(), chars()));
    check("indexOfAnyBut(String,String)", () -> StringUtils.indexOfAnyBut(s(), s()));
    check("containsOnly(String,char[])", () -> StringUtils.containsOnly(s(), chars()));
    check("containsOnly(String,String)", () -> StringUtils.containsOnly(s(), s()));
    check("containsNone(String,char[])", () -> StringUtils.containsNone(s(), chars()));
    check("containsNone(String,String)", () -> StringUtils.containsNone(s(), s()));
    check("indexOfAny(String,String[])", () -> StringUtils.indexOfAny(s(), strings()));
    check("lastIndexOfAny(String,String[])", () -> StringUtils.lastIndexOfAny(s(), strings()));
    check("substring(String,int)", () -> StringUtils.substring(s(), n()));
    check("substring(String,int,int)", () -> StringUtils.substring(s(), n(), n()));
    check("left(String,int)", () -> StringUtils.left(s(), n()));
    check("right(String,int)", () -> StringUtils.right(s(), n()));
    check("mid(String,int,int)", () -> StringUtils.mid(s(), n(), n()));
    check("substringBefore(String,String)", () -> StringUtils.substringBefore(s(), s()));
    check("substringAfter(String,String)", () -> StringUtils.substringAfter(s(), s()));
    check("substringBeforeLast(String,String)", () -> StringUtils.substringBeforeLast(s(), s()));
    check("substringAfterLast(String,String)", () -> StringUtils.substringAfterLast(s(), s()));
    check("substringBetween(String,String)", () -> StringUtils.substringBetween(s(), s()));
    check("substringBetween(String,String,String)", () -> StringUtils.substringBetween(s(), s(), s()));
    check("substringsBetween(String,String,String)", () -> StringUtils.substringsBetween(s(), s(), s()));
    check("getNestedString(String,String)", () -> StringUtils.getNestedString(s(), s()));
    check("getNestedString(String,String,String)", () -> StringUtils.getNestedString(s(), s(), s()));
    check("split(String)", () -> StringUtils.split(s()));
    check("split(String,char)", () -> StringUtils.split(s(), c()));
    check("split(String,String)", () -> StringUtils.split(s(), s()));
    check("split(String,String,int)", () -> StringUtils.split(s(), s(), n()));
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
    check("splitByCharacterType(String)", () -> StringUtils.splitByCharacterType(s()));
    check("splitByCharacterTypeCamelCase(String)", () -> StringUtils.splitByCharacterTypeCamelCase(s()));
    check("concatenate(Object[])", () -> StringUtils.concatenate(objects()));
    check("join(Object[])", () -> StringUtils.join(objects()));
    check("join(Object[],char)", () -> StringUtils.join(objects(), c()));
    check("join(Object[],char,int,int)", () -> StringUtils.join(objects(), c(), n(), n()));
    check("join(Object[],String)", () -> StringUtils.join(objects(), s()));
    check("join(Object[],String,int,int)", () -> StringUtils.join(objects(), s(), n(), n()));
    check("join(Collection,char)", () -> StringUtils.join(Arrays.asList(s(), s()), c()));
    check("join(Collection,String)", () -> StringUtils.join(Arrays.asList(s(), s()), s()));
    check("deleteSpaces(String)", () -> StringUtils.deleteSpaces(s()));
    check("deleteWhitespace(String)", () -> StringUtils.deleteWhitespace(s()));
    check("removeStart(String,String)", () -> StringUtils.removeStart(s(), s()));
    check("removeStartIgnoreCase(String,String)", () -> StringUtils.removeStartIgnoreCase(s(), s()));
    check("removeEnd(String,String)", () -> StringUtils.removeEnd(s(), s()));
    check("removeEndIgnoreCase(String,String)", () -> StringUtils.removeEndIgnoreCase(s(), s()));
    check("remove(String,String)", () -> StringUtils.remove(s(), s()));
    check("remove(String,char)", () -> StringUtils.remove(s(), c()));
    check("replaceOnce(String,String,String)", () -> StringUtils.replaceOnce(s(), s(), s()));
    check("replace(String,String,String)", () -> StringUtils.replace(s(), s(), s()));
    check("replace(String,String,String,int)", () -> StringUtils.replace(s(), s(), s(), n()));
    check("replaceEach(String,String[],String[])", () -> StringUtils.replaceEach(s(), strings(), strings()));
    check("replaceEachRepeatedly(String,String[],String[])", () ->
        StringUtils.replaceEachRepeatedly(s(), strings(), strings()));
    check("replaceChars(String,char,char)", () -> StringUtils.replaceChars(s(), c(), c()));
    check("replaceChars(String,String,String)", () -> StringUtils.replaceChars(s(), s(), s()));
    check("overlayString(String,String,int,int)", () -> StringUtils.overlayString(s(), s(), n(), n()));
    check("overlay(String,String,int,int)", () -> StringUtils.overlay(s(), s(), n(), n()));
    check("chomp(String)", () -> StringUtils.chomp(s()));
    check("chomp(String,String)", () -> StringUtils.chomp(s(), s()));
    check("chompLast(String)", () -> StringUtils.chompLast(s()));
    check("chompLast(String,String)", () -> StringUtils.chompLast(s(), s()));
    check("getChomp(String,String)", () -> StringUtils.getChomp(s(), s()));
    check("prechomp(String,String)", () -> StringUtils.prechomp(s(), s()));
    check("getPrechomp(String,String)", () -> StringUtils.getPrechomp(s(), s()));
    check("chop(String)", () -> StringUtils.chop(s()));
    check("chopNewline(String)", () -> StringUtils.chopNewline(s()));
    check("escape(String)", () -> StringUtils.escape(s()));
    check("repeat(String,int)", () -> StringUtils.repeat(s(), n()));
    check("repeat(String,String,int)", () -> StringUtils.repeat(s(), s(), n()));
    check("rightPad(String,int)", () -> StringUtils.rightPad(s(), n()));
    check("rightPad(String,int,char)", () -> StringUtils.rightPad(s(), n(), c()));
    check("rightPad(String,int,String)", () -> StringUtils.rightPad(s(), n(), s()));
    check("leftPad(String,int)", () -> StringUtils.leftPad(s(), n()));
    check("leftPad(String,int,char)", () -> StringUtils.leftPad(s(), n(), c()));
    check("leftPad(String,int,String)", () -> StringUtils.leftPad(s(), n(), s()));
    check("length(String)", () -> StringUtils.length(s()));
    check("center(String,int)", () -> StringUtils.center(s(), n()));
    check("center(String,int,char)", () -> StringUtils.center(s(), n(), c()));
    check("center(String,int,String)", () -> StringUtils.center(s(), n(), s()));
    check("upperCase(String)", () -> StringUtils.upperCase(s()));
    check("lowerCase(String)", () -> StringUtils.lowerCase(s()));
    check("capitalize(String)", () -> StringUtils.capitalize(s()));
    check("capitalise(String)", () -> StringUtils.capitalise(s()));
    check("uncapitalize(String)", () -> StringUtils.uncapitalize(s()));
    check("uncapitalise(String)", () -> StringUtils.uncapitalise(s()));
    check("swapCase(String)", () -> StringUtils.swapCase(s()));
    check("capitaliseAllWords(String)", () -> StringUtils.capitaliseAllWords(s()));
    check("countMatches(String,String)", () -> StringUtils.countMatches(s(), s()));
    check("isAlpha(String)", () -> StringUtils.isAlpha(s()));
    check("isAlphaSpace(String)", () -> StringUtils.isAlphaSpace(s()));
    check("isAlphanumeric(String)", () -> StringUtils.isAlphanumeric(s()));
    check("isAlphanumericSpace(String)", () -> StringUtils.isAlphanumericSpace(s()));
    check("isAsciiPrintable(String)", () -> StringUtils.isAsciiPrintable(s()));
    check("isNumeric(String)", () -> StringUtils.isNumeric(s()));
    check("isNumericSpace(String)", () -> StringUtils.isNumericSpace(s()));
    check("isWhitespace(String)", () -> StringUtils.isWhitespace(s()));
    check("isAllLowerCase(String)", () -> StringUtils.isAllLowerCase(s()));
    check("isAllUpperCase(String)", () -> StringUtils.isAllUpperCase(s()));
    check("defaultString(String)", () -> StringUtils.defaultString(s()));
    check("defaultString(String,String)", () -> StringUtils.defaultString(s(), s()));
    check("defaultIfBlank(String,String)", () -> StringUtils.defaultIfBlank(s(), s()));
    check("defaultIfEmpty(String,String)", () -> StringUtils.defaultIfEmpty(s(), s()));
    check("reverse(String)", () -> StringUtils.reverse(s()));
    check("reverseDelimited(String,char)", () -> StringUtils.reverseDelimited(s(), c()));
    check("reverseDelimitedString(String,String)", () -> StringUtils.reverseDelimitedString(s(), s()));
    check("abbreviate(String,int)", () -> StringUtils.abbreviate(s(), n()));
    check("abbreviate(String,int,int)", () -> StringUtils.abbreviate(s(), n(), n()));
    check("abbreviateMiddle(String,String,int)", () -> StringUtils.abbreviateMiddle(s(), s(), n()));
    check("difference(String,String)", () -> StringUtils.difference(s(), s()));
    check("indexOfDifference(String,String)", () -> StringUtils.indexOfDifference(s(), s()));
    check("indexOfDifference(String[])", () -> StringUtils.indexOfDifference(strings()));
    check("getCommonPrefix(String[])", () -> StringUtils.getCommonPrefix(strings()));
    check("getLevenshteinDistance(String,String)", () -> StringUtils.getLevenshteinDistance(s(), s()));
    check("startsWith(String,String)", () -> StringUtils.startsWith(s(), s()));
    check("startsWithIgnoreCase(String,String)", () -> StringUtils.startsWithIgnoreCase(s(), s()));
    check("startsWithAny(String,String[])", () -> StringUtils.startsWithAny(s(), strings()));
    check("endsWith(String,String)", () -> StringUtils.endsWith(s(), s()));
    check("endsWithIgnoreCase(String,String)", () -> StringUtils.endsWithIgnoreCase(s(), s()));
    check("normalizeSpace(String)", () -> StringUtils.normalizeSpace(s()));
    check("endsWithAny(String,String[])", () -> StringUtils.endsWithAny(s(), strings()));
    check("NumberUtils.stringToInt(String)", () -> NumberUtils.stringToInt(number()));
    check("NumberUtils.toInt(String)", () -> NumberUtils.toInt(number()));
    check("NumberUtils.stringToInt(String,int)", () -> NumberUtils.stringToInt(number(), n()));
    check("NumberUtils.toInt(String,int)", () -> NumberUtils.toInt(number(), n()));
    check("NumberUtils.toLong(String)", () -> NumberUtils.toLong(number()));
    check("NumberUtils.toFloat(String)", () -> NumberUtils.toFloat(number()));
    check("NumberUtils.toDouble(String)", () -> NumberUtils.toDouble(number()));
    check("NumberUtils.toByte(String)", () -> NumberUtils.toByte(number()));
    check("NumberUtils.toShort(String)", () -> NumberUtils.toShort(number()));
    check("NumberUtils.createFloat(String)", () -> NumberUtils.createFloat(number()));
    check("NumberUtils.createDouble(String)", () -> NumberUtils.createDouble(number()));
    check("NumberUtils.createInteger(String)", () -> NumberUtils.createInteger(number()));
    check("NumberUtils.createLong(String)", () -> NumberUtils.createLong(number()));
    check("NumberUtils.createBigDecimal(String)", () -> NumberUtils.createBigDecimal(number()));
    check("NumberUtils.min(int[])", () -> NumberUtils.min(ints()));
    check("NumberUtils.min(double[])", () -> NumberUtils.min(doubles()));
    check("NumberUtils.max(int[])", () -> NumberUtils.max(ints()));
    check("NumberUtils.max(double[])", () -> NumberUtils.max(doubles()));
    check("NumberUtils.min(int,int,int)", () -> NumberUtils.min(n(), n(), n()));
    check("NumberUtils.max(int,int,int)", () -> NumberUtils.max(n(), n(), n()));
    check("NumberUtils.isDigits(String)", () -> NumberUtils.isDigits(number()));
    check("NumberUtils.isNumber(String)", () -> NumberUtils.isNumber(number()));
    check("StringEscapeUtils.escapeJava(String)", () -> StringEscapeUtils.escapeJava(raw()));
    check("StringEscapeUtils.escapeJavaScript(String)", () -> StringEscapeUtils.escapeJavaScript(raw()));
    check("StringEscapeUtils.unescapeJava(String)", () -> StringEscapeUtils.unescapeJava(coded()));
    check("StringEscapeUtils.unescapeJavaScript(String)", () -> StringEscapeUtils.unescapeJavaScript(coded()));
    check("StringEscapeUtils.escapeHtml(String)", () -> StringEscapeUtils.escapeHtml(raw()));
    check("StringEscapeUtils.unescapeHtml(String)", () -> StringEscapeUtils.unescapeHtml(coded()));
    check("StringEscapeUtils.escapeXml(String)", () -> StringEscapeUtils.escapeXml(raw()));
    check("StringEscapeUtils.unescapeXml(String)", () -> StringEscapeUtils.unescapeXml(coded()));
    check("StringEscapeUtils.escapeSql(String)", () -> StringEscapeUtils.escapeSql(raw()));
    check("StringEscapeUtils.escapeCsv(String)", () -> StringEscapeUtils.escapeCsv(raw()));
    check("StringEscapeUtils.unescapeCsv(String)", () -> StringEscapeUtils.unescapeCsv(coded()));
    check("ArrayUtils.nullToEmpty(String[])", () -> ArrayUtils.nullToEmpty(strings()));
    check("ArrayUtils.nullToEmpty(int[])", () -> ArrayUtils.nullToEmpty(ints()));
    check("ArrayUtils.nullToEmpty(double[])", () -> ArrayUtils.nullToEmpty(doubles()));
    check("ArrayUtils.subarray(int[],int,int)", () -> ArrayUtils.subarray(ints(), n(), n()));
    check("ArrayUtils.subarray(double[],int,int)", () -> ArrayUtils.subarray(doubles(), n(), n()));
    check("ArrayUtils.indexOf(int[],int)", () -> ArrayUtils.indexOf(ints(), n()));
    check("ArrayUtils.indexOf(int[],int,int)", () -> ArrayUtils.indexOf(ints(), n(), n()));
    check("ArrayUtils.lastIndexOf(int[],int)", () -> ArrayUtils.lastIndexOf(ints(), n()));
    check("ArrayUtils.lastIndexOf(int[],int,int)", () -> ArrayUtils.lastIndexOf(ints(), n(), n()));
    check("ArrayUtils.contains(int[],int)", () -> ArrayUtils.contains(ints(), n()));
    check("ArrayUtils.indexOf(double[],double)", () -> ArrayUtils.indexOf(doubles(), (double) n()));
    check("ArrayUtils.indexOf(double[],double,int)", () -> ArrayUtils.indexOf(doubles(), (double) n(), n()));
    check("ArrayUtils.lastIndexOf(double[],double)", () -> ArrayUtils.lastIndexOf(doubles(), (double) n()));
    check("ArrayUtils.lastIndexOf(double[],double,int)", () -> ArrayUtils.lastIndexOf(doubles(), (double) n(), n()));
    check("ArrayUtils.contains(double[],double)", () -> ArrayUtils.contains(doubles(), (double) n()));
    check("ArrayUtils.toObject(int[])", () -> ArrayUtils.toObject(ints()));
    check("ArrayUtils.toObject(double[])", () -> ArrayUtils.toObject(doubles()));
    check("ArrayUtils.isEmpty(int[])", () -> ArrayUtils.isEmpty(ints()));
    check("ArrayUtils.isEmpty(double[])", () -> ArrayUtils.isEmpty(doubles()));
    check("ArrayUtils.addAll(int[],int[])", () -> ArrayUtils.addAll(ints(), ints()));
    check("ArrayUtils.addAll(double[],double[])", () -> ArrayUtils.addAll(doubles(), doubles()));
    check("ArrayUtils.add(double[],double)", () -> ArrayUtils.add(doubles(), (double) n()));
    check("ArrayUtils.add(int[],int)", () -> ArrayUtils.add(ints(), n()));
    check("ArrayUtils.add(int[],int,int)", () -> ArrayUtils.add(ints(), n(), n()));
    check("ArrayUtils.add(double[],int,double)", () -> ArrayUtils.add(doubles(), n(), (double) n()));
    check("ArrayUtils.remove(double[],int)", () -> ArrayUtils.remove(doubles(), n()));
    check("ArrayUtils.removeElement(double[],double)", () -> ArrayUtils.removeElement(doubles(), (double) n()));
    check("ArrayUtils.remove(int[],int)", () -> ArrayUtils.remove(ints(), n()));
    check("ArrayUtils.removeElement(int[],int)", () -> ArrayUtils.removeElement(ints(), n()));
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
  }
}

/* expected output
isEmpty(String) 413259991
isNotEmpty(String) 1165073448
isBlank(String) -1865117538
isNotBlank(String) 731352804
clean(String) -1978339073
trim(String) -691411759
trimToNull(String) 412570193
trimToEmpty(String) -1537904824
strip(String) 594253667
stripToNull(String) 1946517695
stripToEmpty(String) 1700462
strip(String,String) -1437158875
stripStart(String,String) 722445417
stripEnd(String,String) -111939186
stripAll(String[]) 1864152746
stripAll(String[],String) -1469902718
equals(String,String) -2114186397
equalsIgnoreCase(String,String) 169028285
indexOf(String,char) 2084872665
indexOf(String,char,int) -1424504190
indexOf(String,String) -537170529
ordinalIndexOf(String,String,int) 2040590819
indexOf(String,String,int) -1869289185
indexOfIgnoreCase(String,String) -1693214896
indexOfIgnoreCase(String,String,int) 1087131086
lastIndexOf(String,char) 1311538405
lastIndexOf(String,char,int) -1395174335
lastIndexOf(String,String) 1404735473
lastOrdinalIndexOf(String,String,int) 858136745
lastIndexOf(String,String,int) -1806126028
lastIndexOfIgnoreCase(String,String) -1955963012
lastIndexOfIgnoreCase(String,String,int) 1476470285
contains(String,char) 1812492866
contains(String,String) 1130459689
containsIgnoreCase(String,String) -1336191437
indexOfAny(String,char[]) 1352051818
indexOfAny(String,String) -48167056
containsAny(String,char[]) 837732575
containsAny(String,String) 1616404914
indexOfAnyBut(String,char[]) 2081751119
indexOfAnyBut(String,String) 1004357264
containsOnly(String,char[]) -344230657
containsOnly(String,String) 1665066495
containsNone(String,char[]) -1216930791
containsNone(String,String) 700109342
indexOfAny(String,String[]) -1706457236
lastIndexOfAny(String,String[]) -3423739
substring(String,int) 288894683
substring(String,int,int) -313647789
left(String,int) 665286076
right(String,int) 881240142
mid(String,int,int) -491968968
substringBefore(String,String) 162574462
substringAfter(String,String) -1814218139
substringBeforeLast(String,String) 753612692
substringAfterLast(String,String) 444673011
substringBetween(String,String) -739040993
substringBetween(String,String,String) 1355570851
substringsBetween(String,String,String) 883166392
getNestedString(String,String) -1619313702
getNestedString(String,String,String) 1278749230
split(String) 1764931856
split(String,char) 203555167
split(String,String) 1187399977
split(String,String,int) -849436799
splitByWholeSeparator(String,String) 590754684
splitByWholeSeparator(String,String,int) 270103004
splitByWholeSeparatorPreserveAllTokens(String,String) 1081841465
splitByWholeSeparatorPreserveAllTokens(String,String,int) 1259298428
splitPreserveAllTokens(String) 2064920178
splitPreserveAllTokens(String,char) 1783607416
splitPreserveAllTokens(String,String) -1187833486
splitPreserveAllTokens(String,String,int) 152696189
splitByCharacterType(String) 407761054
splitByCharacterTypeCamelCase(String) -6941154
concatenate(Object[]) 1158701363
join(Object[]) 1939523639
join(Object[],char) 486773677
join(Object[],char,int,int) -1771740215
join(Object[],String) 2111308289
join(Object[],String,int,int) 214472853
join(Collection,char) 246866895
join(Collection,String) 1883771901
deleteSpaces(String) 446516275
deleteWhitespace(String) -737970722
removeStart(String,String) 1778709644
removeStartIgnoreCase(String,String) 189021482
removeEnd(String,String) -1182074803
removeEndIgnoreCase(String,String) 953471951
remove(String,String) 469447771
remove(String,char) -1345621357
replaceOnce(String,String,String) -1606629210
replace(String,String,String) 1706880447
replace(String,String,String,int) 147198318
replaceEach(String,String[],String[]) 1167691394
replaceEachRepeatedly(String,String[],String[]) 809684546
replaceChars(String,char,char) 1075147436
replaceChars(String,String,String) 605361867
overlayString(String,String,int,int) -1009213594
overlay(String,String,int,int) -1630431479
chomp(String) 1436617568
chomp(String,String) 1018375360
chompLast(String) 388789761
chompLast(String,String) -1276118829
getChomp(String,String) -1469826845
prechomp(String,String) -1549268942
getPrechomp(String,String) -1068002361
chop(String) 2104281908
chopNewline(String) -1633884775
escape(String) -1231898528
repeat(String,int) 76094574
repeat(String,String,int) -2036360323
rightPad(String,int) -125586706
rightPad(String,int,char) -1385244273
rightPad(String,int,String) 169621012
leftPad(String,int) 1766112196
leftPad(String,int,char) 871154846
leftPad(String,int,String) 253499709
length(String) -1831150948
center(String,int) -1084782574
center(String,int,char) -383019065
center(String,int,String) -714141058
upperCase(String) 1369963157
lowerCase(String) -1060114901
capitalize(String) 1984615783
capitalise(String) -74712824
uncapitalize(String) 968592103
uncapitalise(String) -1754494390
swapCase(String) -1844287203
capitaliseAllWords(String) 1010460350
countMatches(String,String) 1397812134
isAlpha(String) 1504026368
isAlphaSpace(String) -1681528293
isAlphanumeric(String) -45610109
isAlphanumericSpace(String) 1190117240
isAsciiPrintable(String) 109031673
isNumeric(String) 1900244383
isNumericSpace(String) 1002011611
isWhitespace(String) 990975143
isAllLowerCase(String) -1925056452
isAllUpperCase(String) -968537059
defaultString(String) 339541174
defaultString(String,String) 1310212739
defaultIfBlank(String,String) -1863897196
defaultIfEmpty(String,String) 1043251491
reverse(String) -979397341
reverseDelimited(String,char) 177156748
reverseDelimitedString(String,String) -650898887
abbreviate(String,int) -1566661977
abbreviate(String,int,int) 1684806715
abbreviateMiddle(String,String,int) -153036688
difference(String,String) -381102833
indexOfDifference(String,String) -575417219
indexOfDifference(String[]) 1618305809
getCommonPrefix(String[]) -1772077355
getLevenshteinDistance(String,String) -1601271012
startsWith(String,String) 1626263616
startsWithIgnoreCase(String,String) 1198572418
startsWithAny(String,String[]) 967061155
endsWith(String,String) -1411006238
endsWithIgnoreCase(String,String) 1980424445
normalizeSpace(String) -1893178929
endsWithAny(String,String[]) -1985829501
NumberUtils.stringToInt(String) -1613620645
NumberUtils.toInt(String) -488617562
NumberUtils.stringToInt(String,int) 1252296244
NumberUtils.toInt(String,int) -488992151
NumberUtils.toLong(String) 19904179
NumberUtils.toFloat(String) 762740553
NumberUtils.toDouble(String) 1471082423
NumberUtils.toByte(String) 2041030753
NumberUtils.toShort(String) 1164385819
NumberUtils.createFloat(String) -1975696576
NumberUtils.createDouble(String) -1625568645
NumberUtils.createInteger(String) 1797113180
NumberUtils.createLong(String) -1936504664
NumberUtils.createBigDecimal(String) -390418300
NumberUtils.min(int[]) 232396498
NumberUtils.min(double[]) 1266882758
NumberUtils.max(int[]) -1763848706
NumberUtils.max(double[]) -1927083817
NumberUtils.min(int,int,int) 1059516005
NumberUtils.max(int,int,int) -914132698
NumberUtils.isDigits(String) 260239195
NumberUtils.isNumber(String) -424731871
StringEscapeUtils.escapeJava(String) -1869479603
StringEscapeUtils.escapeJavaScript(String) 1966170697
StringEscapeUtils.unescapeJava(String) 815204619
StringEscapeUtils.unescapeJavaScript(String) 388154318
StringEscapeUtils.escapeHtml(String) 1217622824
StringEscapeUtils.unescapeHtml(String) 1679054939
StringEscapeUtils.escapeXml(String) 983852502
StringEscapeUtils.unescapeXml(String) 566442210
StringEscapeUtils.escapeSql(String) 522837118
StringEscapeUtils.escapeCsv(String) -912568222
StringEscapeUtils.unescapeCsv(String) -268453363
ArrayUtils.nullToEmpty(String[]) 1773810964
ArrayUtils.nullToEmpty(int[]) -481276901
ArrayUtils.nullToEmpty(double[]) -140940775
ArrayUtils.subarray(int[],int,int) -983613642
ArrayUtils.subarray(double[],int,int) -1590380112
ArrayUtils.indexOf(int[],int) 1923815262
ArrayUtils.indexOf(int[],int,int) 2092776078
ArrayUtils.lastIndexOf(int[],int) 1282771741
ArrayUtils.lastIndexOf(int[],int,int) 311177745
ArrayUtils.contains(int[],int) -153518846
ArrayUtils.indexOf(double[],double) -1301123234
ArrayUtils.indexOf(double[],double,int) 928112922
ArrayUtils.lastIndexOf(double[],double) -1927562991
ArrayUtils.lastIndexOf(double[],double,int) 909771582
ArrayUtils.contains(double[],double) 1368043614
ArrayUtils.toObject(int[]) 799883834
ArrayUtils.toObject(double[]) -1157091858
ArrayUtils.isEmpty(int[]) -1319438014
ArrayUtils.isEmpty(double[]) -2079406040
ArrayUtils.addAll(int[],int[]) -2048292547
ArrayUtils.addAll(double[],double[]) 1940527198
ArrayUtils.add(double[],double) 957189167
ArrayUtils.add(int[],int) -985408746
ArrayUtils.add(int[],int,int) 2082717206
ArrayUtils.add(double[],int,double) 838354547
ArrayUtils.remove(double[],int) -1633843655
ArrayUtils.removeElement(double[],double) -1969558539
ArrayUtils.remove(int[],int) -1384161162
ArrayUtils.removeElement(int[],int) 273347016
WordUtils.capitalize(String) -1286385342
WordUtils.capitalize(String,char[]) 1225641561
WordUtils.capitalizeFully(String) 576269396
WordUtils.capitalizeFully(String,char[]) -607879277
WordUtils.uncapitalize(String) 644725263
WordUtils.uncapitalize(String,char[]) 573198726
equality -432745981
reflected equality -1032305274
hash 591411226
reflected hash 2033917579
order -118957799
reflected order 303617339
description 709990262
reflected description 2073080962
*/
