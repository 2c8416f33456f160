import static support.Draws.*;

import java.util.*;

/** Seeded calls of String, StringBuilder, StringTokenizer and StringJoiner. */
public class Strings {
  static String s() { return random.nextInt(12) == 0 ? noted(null) : text(); }
  static String text() { return pick(random.nextBoolean() ? 2 : 12,
      "a", "b", "A", "ab", "B", " ", ",", "1", "\t", "\n", "\r", "é", "中", "😀", "ß", "Σ"); }
  static String[] strings() { return random.nextInt(9) == 0 ? noted(null) : new String[] {s(), s()}; }
  static char[] chars() { return text().toCharArray(); }
  static char c() { return noted("ab, A".charAt(random.nextInt(5))); }
  static int n() { return noted(random.nextInt(12) - 2); }
  static boolean flag() { return noted(random.nextBoolean()); }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 100;
    check("String.length()", () -> text().length());
    check("String.isEmpty()", () -> text().isEmpty());
    check("String.charAt(int)", () -> text().charAt(n()));
    check("String.codePointAt(int)", () -> text().codePointAt(n()));
    check("String.codePointBefore(int)", () -> text().codePointBefore(n()));
    check("String.codePointCount(int,int)", () -> text().codePointCount(n(), n()));
    check("String.offsetByCodePoints(int,int)", () -> text().offsetByCodePoints(n(), n()));
    check("String.getBytes()", () -> text().getBytes());
    check("String.equals(Object)", () -> text().equals((Object) s()));
    check("String.contentEquals(CharSequence)", () -> text().contentEquals((CharSequence) text()));
    check("String.equalsIgnoreCase(String)", () -> text().equalsIgnoreCase(text()));
    check("String.compareTo(String)", () -> text().compareTo(text()));
    check("String.compareToIgnoreCase(String)", () -> text().compareToIgnoreCase(text()));
    check("String.regionMatches(int,String,int,int)", () -> text().regionMatches(n(), text(), n(), n()));
    check("String.regionMatches(boolean,int,String,int,int)", () ->
        text().regionMatches(flag(), n(), text(), n(), n()));
    check("String.startsWith(String,int)", () -> text().startsWith(text(), n()));
    check("String.startsWith(String)", () -> text().startsWith(text()));
    check("String.endsWith(String)", () -> text().endsWith(text()));
    check("String.hashCode()", () -> text().hashCode());
    check("String.indexOf(int)", () -> text().indexOf(n()));
    check("String.indexOf(int,int)", () -> text().indexOf(n(), n()));
    check("String.indexOf(int,int,int)", () -> text().indexOf(n(), n(), n()));
    check("String.lastIndexOf(int)", () -> text().lastIndexOf(n()));
    check("String.lastIndexOf(int,int)", () -> text().lastIndexOf(n(), n()));
    check("String.indexOf(String)", () -> text().indexOf(text()));
    check("String.indexOf(String,int)", () -> text().indexOf(text(), n()));
    check("String.indexOf(String,int,int)", () -> text().indexOf(text(), n(), n()));
    check("String.lastIndexOf(String)", () -> text().lastIndexOf(text()));
    check("String.lastIndexOf(String,int)", () -> text().lastIndexOf(text(), n()));
    check("String.substring(int)", () -> text().substring(n()));
    check("String.substring(int,int)", () -> text().substring(n(), n()));
    check("String.subSequence(int,int)", () -> text().subSequence(n(), n()));
    check("String.concat(String)", () -> text().concat(text()));
    check("String.replace(char,char)", () -> text().replace(c(), c()));
    check("String.matches(String)", () -> text().matches(text()));
    check("String.contains(CharSequence)", () -> text().contains((CharSequence) text()));
    check("String.replaceFirst(String,String)", () -> text().replaceFirst(text(), text()));
    check("String.replaceAll(String,String)", () -> text().replaceAll(text(), text()));
    check("String.replace(CharSequence,CharSequence)", () ->
        text().replace((CharSequence) text(), (CharSequence) text()));
    check("String.split(String,int)", () -> text().split(text(), n()));
    check("String.splitWithDelimiters(String,int)", () -> text().splitWithDelimiters(text(), n()));
    check("String.split(String)", () -> text().split(text()));
    check("String.join(CharSequence,CharSequence[])", () ->
        String.join((CharSequence) text(), new String[] {s(), s()}));
    check("String.toLowerCase()", () -> text().toLowerCase());
    check("String.toUpperCase()", () -> text().toUpperCase());
    check("String.trim()", () -> text().trim());
    check("String.strip()", () -> text().strip());
    check("String.stripLeading()", () -> text().stripLeading());
    check("String.stripTrailing()", () -> text().stripTrailing());
    check("String.isBlank()", () -> text().isBlank());
    check("String.lines()", () -> text().lines().toArray());
    check("String.indent(int)", () -> text().indent(n()));
    check("String.stripIndent()", () -> text().stripIndent());
    check("String.translateEscapes()", () -> text().translateEscapes());
    check("String.toString()", () -> text().toString());
    check("String.chars()", () -> text().chars().toArray());
    check("String.codePoints()", () -> text().codePoints().toArray());
    check("String.toCharArray()", () -> text().toCharArray());
    check("String.valueOf(Object)", () -> String.valueOf((Object) s()));
    check("String.valueOf(char[])", () -> String.valueOf(chars()));
    check("String.valueOf(char[],int,int)", () -> String.valueOf(chars(), n(), n()));
    check("String.copyValueOf(char[],int,int)", () -> String.copyValueOf(chars(), n(), n()));
    check("String.copyValueOf(char[])", () -> String.copyValueOf(chars()));
    check("String.valueOf(boolean)", () -> String.valueOf(flag()));
    check("String.valueOf(char)", () -> String.valueOf(c()));
    check("String.valueOf(int)", () -> String.valueOf(n()));
    check("String.valueOf(long)", () -> String.valueOf((long) n()));
    check("String.valueOf(float)", () -> String.valueOf(n() / 3f));
    check("String.valueOf(double)", () -> String.valueOf(n() / 3.0));
    check("String.intern()", () -> text().intern());
    check("String.repeat(int)", () -> text().repeat(n()));
    check("String.describeConstable()", () -> text().describeConstable());
    check("StringBuilder.append(Object)", () -> new StringBuilder(text()).append((Object) s()));
    check("StringBuilder.append(String)", () -> new StringBuilder(text()).append(text()));
    check("StringBuilder.append(CharSequence)", () -> new StringBuilder(text()).append((CharSequence) text()));
    check("StringBuilder.append(CharSequence,int,int)", () ->
        new StringBuilder(text()).append((CharSequence) text(), n(), n()));
    check("StringBuilder.append(char[])", () -> new StringBuilder(text()).append(chars()));
    check("StringBuilder.append(char[],int,int)", () -> new StringBuilder(text()).append(chars(), n(), n()));
    check("StringBuilder.append(boolean)", () -> new StringBuilder(text()).append(flag()));
    check("StringBuilder.append(char)", () -> new StringBuilder(text()).append(c()));
    check("StringBuilder.append(int)", () -> new StringBuilder(text()).append(n()));
    check("StringBuilder.append(long)", () -> new StringBuilder(text()).append((long) n()));
    check("StringBuilder.append(float)", () -> new StringBuilder(text()).append(n() / 3f));
    check("StringBuilder.append(double)", () -> new StringBuilder(text()).append(n() / 3.0));
    check("StringBuilder.appendCodePoint(int)", () -> new StringBuilder(text()).appendCodePoint(n()));
    check("StringBuilder.delete(int,int)", () -> new StringBuilder(text()).delete(n(), n()));
    check("StringBuilder.deleteCharAt(int)", () -> new StringBuilder(text()).deleteCharAt(n()));
    check("StringBuilder.replace(int,int,String)", () -> new StringBuilder(text()).replace(n(), n(), text()));
    check("StringBuilder.insert(int,char[],int,int)", () -> new StringBuilder(text()).insert(n(), chars(), n(), n()));
    check("StringBuilder.insert(int,Object)", () -> new StringBuilder(text()).insert(n(), (Object) s()));
    check("StringBuilder.insert(int,String)", () -> new StringBuilder(text()).insert(n(), text()));
    check("StringBuilder.insert(int,char[])", () -> new StringBuilder(text()).insert(n(), chars()));
    check("StringBuilder.insert(int,CharSequence)", () -> new StringBuilder(text()).insert(n(), (CharSequence) text()));
    check("StringBuilder.insert(int,CharSequence,int,int)", () ->
        new StringBuilder(text()).insert(n(), (CharSequence) text(), n(), n()));
    check("StringBuilder.insert(int,boolean)", () -> new StringBuilder(text()).insert(n(), flag()));
    check("StringBuilder.insert(int,char)", () -> new StringBuilder(text()).insert(n(), c()));
    check("StringBuilder.insert(int,int)", () -> new StringBuilder(text()).insert(n(), n()));
    check("StringBuilder.insert(int,long)", () -> new StringBuilder(text()).insert(n(), (long) n()));
    check("StringBuilder.insert(int,float)", () -> new StringBuilder(text()).insert(n(), n() / 3f));
    check("StringBuilder.insert(int,double)", () -> new StringBuilder(text()).insert(n(), n() / 3.0));
    check("StringBuilder.indexOf(String)", () -> new StringBuilder(text()).indexOf(text()));
    check("StringBuilder.indexOf(String,int)", () -> new StringBuilder(text()).indexOf(text(), n()));
    check("StringBuilder.lastIndexOf(String)", () -> new StringBuilder(text()).lastIndexOf(text()));
    check("StringBuilder.lastIndexOf(String,int)", () -> new StringBuilder(text()).lastIndexOf(text(), n()));
    check("StringBuilder.reverse()", () -> new StringBuilder(text()).reverse());
    check("StringBuilder.repeat(int,int)", () -> new StringBuilder(text()).repeat(n(), n()));
    check("StringBuilder.repeat(CharSequence,int)", () -> new StringBuilder(text()).repeat((CharSequence) text(), n()));
    check("StringBuilder.toString()", () -> new StringBuilder(text()).toString());
    check("StringBuilder.codePoints()", () -> new StringBuilder(text()).codePoints().toArray());
    check("StringBuilder.chars()", () -> new StringBuilder(text()).chars().toArray());
    check("StringBuilder.substring(int,int)", () -> new StringBuilder(text()).substring(n(), n()));
    check("StringBuilder.subSequence(int,int)", () -> new StringBuilder(text()).subSequence(n(), n()));
    check("StringBuilder.substring(int)", () -> new StringBuilder(text()).substring(n()));
    check("StringBuilder.offsetByCodePoints(int,int)", () -> new StringBuilder(text()).offsetByCodePoints(n(), n()));
    check("StringBuilder.codePointCount(int,int)", () -> new StringBuilder(text()).codePointCount(n(), n()));
    check("StringBuilder.codePointBefore(int)", () -> new StringBuilder(text()).codePointBefore(n()));
    check("StringBuilder.codePointAt(int)", () -> new StringBuilder(text()).codePointAt(n()));
    check("StringBuilder.charAt(int)", () -> new StringBuilder(text()).charAt(n()));
    check("StringBuilder.capacity()", () -> new StringBuilder(text()).capacity());
    check("StringBuilder.length()", () -> new StringBuilder(text()).length());
    check("tokens", () -> Collections.list(new StringTokenizer(text(), text(), flag())));
    check("token count", () -> new StringTokenizer(text()).countTokens());
    check("joiner", () ->
        new StringJoiner(text(), text(), text()).add(s()).merge(new StringJoiner("-").add(s()).add(s())));
    check("concatenation", () -> s() + n() + c() + flag() + n() / 7.0 + n() / 7f + s());
  }
}

/* expected output
String.length() -61238309
String.isEmpty() 307421603
String.charAt(int) -1209535575
String.codePointAt(int) 526814191
String.codePointBefore(int) 1797542205
String.codePointCount(int,int) -1383080569
String.offsetByCodePoints(int,int) 1406426989
String.getBytes() 1889908142
String.equals(Object) 1834189566
String.contentEquals(CharSequence) -723358623
String.equalsIgnoreCase(String) -1403817153
String.compareTo(String) -295429184
String.compareToIgnoreCase(String) 1109675040
String.regionMatches(int,String,int,int) 1727661281
String.regionMatches(boolean,int,String,int,int) 364579423
String.startsWith(String,int) 1046020415
String.startsWith(String) 496534145
String.endsWith(String) -417511451
String.hashCode() 1043501559
String.indexOf(int) -2064818358
String.indexOf(int,int) 753714048
String.indexOf(int,int,int) 1564295265
String.lastIndexOf(int) 1549930858
String.lastIndexOf(int,int) 753714048
String.indexOf(String) -1655990150
String.indexOf(String,int) 1674220929
String.indexOf(String,int,int) -447013951
String.lastIndexOf(String) 7089195
String.lastIndexOf(String,int) 2112812332
String.substring(int) 370510923
String.substring(int,int) -1861960815
String.subSequence(int,int) -835785523
String.concat(String) -225745291
String.replace(char,char) 1481879166
String.matches(String) -614477759
String.contains(CharSequence) -1001093124
String.replaceFirst(String,String) 599303245
String.replaceAll(String,String) 589802531
String.replace(CharSequence,CharSequence) 1428801394
String.split(String,int) -1388288535
String.splitWithDelimiters(String,int) -1545199196
String.split(String) -2002579881
String.join(CharSequence,CharSequence[]) -1569276576
String.toLowerCase() 74085323
String.toUpperCase() 1449710892
String.trim() -2041251505
String.strip() -1043456076
String.stripLeading() -2018434147
String.stripTrailing() 1562019432
String.isBlank() -1285566850
String.lines() 689671260
String.indent(int) 918762092
String.stripIndent() 2002065547
String.translateEscapes() 929794767
String.toString() -2015598537
String.chars() 427675333
String.codePoints() 374965465
String.toCharArray() -1649624812
String.valueOf(Object) 598964086
String.valueOf(char[]) 512180347
String.valueOf(char[],int,int) -2122405685
String.copyValueOf(char[],int,int) 1813456325
String.copyValueOf(char[]) -618231442
String.valueOf(boolean) -1153560738
String.valueOf(char) 1510488307
String.valueOf(int) 448729273
String.valueOf(long) -1205528369
String.valueOf(float) -888610954
String.valueOf(double) -573108948
String.intern() -2048300346
String.repeat(int) -2139169917
String.describeConstable() 1225334053
StringBuilder.append(Object) -1622392316
StringBuilder.append(String) 1357486550
StringBuilder.append(CharSequence) 113222244
StringBuilder.append(CharSequence,int,int) 423685812
StringBuilder.append(char[]) 1154894785
StringBuilder.append(char[],int,int) 1068011170
StringBuilder.append(boolean) -517152596
StringBuilder.append(char) 1531267069
StringBuilder.append(int) -1309293997
StringBuilder.append(long) 291599113
StringBuilder.append(float) 1360152589
StringBuilder.append(double) 305418581
StringBuilder.appendCodePoint(int) 1601576877
StringBuilder.delete(int,int) 1590765543
StringBuilder.deleteCharAt(int) -922598851
StringBuilder.replace(int,int,String) 1093984281
StringBuilder.insert(int,char[],int,int) 817614180
StringBuilder.insert(int,Object) 343740320
StringBuilder.insert(int,String) 1946596634
StringBuilder.insert(int,char[]) 1573346719
StringBuilder.insert(int,CharSequence) 865306917
StringBuilder.insert(int,CharSequence,int,int) 1314589260
StringBuilder.insert(int,boolean) -1427223296
StringBuilder.insert(int,char) -356430110
StringBuilder.insert(int,int) -1206137294
StringBuilder.insert(int,long) 927291458
StringBuilder.insert(int,float) 1946872512
StringBuilder.insert(int,double) 838008410
StringBuilder.indexOf(String) 953029501
StringBuilder.indexOf(String,int) 1560302564
StringBuilder.lastIndexOf(String) -1935419495
StringBuilder.lastIndexOf(String,int) 1351495507
StringBuilder.reverse() -265807845
StringBuilder.repeat(int,int) -72059491
StringBuilder.repeat(CharSequence,int) 11599848
StringBuilder.toString() -1226340311
StringBuilder.codePoints() 950653161
StringBuilder.chars() -286169627
StringBuilder.substring(int,int) 1782785283
StringBuilder.subSequence(int,int) 1195822219
StringBuilder.substring(int) 1720789602
StringBuilder.offsetByCodePoints(int,int) 1646768181
StringBuilder.codePointCount(int,int) -325780610
StringBuilder.codePointBefore(int) 659992801
StringBuilder.codePointAt(int) 1059036396
StringBuilder.charAt(int) 293059089
StringBuilder.capacity() -334321499
StringBuilder.length() -474577503
tokens 116601688
token count 1044555154
joiner -50243329
concatenation -1002071581
*/
