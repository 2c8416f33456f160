package org.apache.commons.lang;

import shufflelab.commons.Entities;
import shufflelab.commons.Escapes;

/** Escapes text for Java, JavaScript, HTML, XML, SQL and CSV. */
public class StringEscapeUtils extends Escapes {
  public StringEscapeUtils() {}

  public static String escapeJavaScript(String text) { return escapeWithBackslashes(text, "\"\\'/"); }
  public static String unescapeJava(String text) { return unescapeBackslashes(text, "u.{4}|[^u0-7]|(?=[0-7])"); }
  public static String unescapeJavaScript(String text) { return unescapeJava(text); }
  public static String escapeHtml(String text) { return Entities.HTML_4.escape(text, StringEscapeUtils::asAscii); }
  public static String escapeXml(String text) { return Entities.XML.escape(text, StringEscapeUtils::asAscii); }
  public static String unescapeHtml(String text) { return Entities.HTML_4.unescape(text, Character.MAX_VALUE); }
  public static String unescapeXml(String text) { return Entities.XML.unescape(text, Character.MAX_VALUE); }
  public static String unescapeCsv(String text) { return "\"".equals(text) ? text : Escapes.unescapeCsv(text); }
  public static String escapeSql(String text) { return StringUtils.replace(text, "'", "''"); }

  private static String asAscii(int c) { return c > 0x7F ? "&#" + c + ";" : Character.toString(c); }
}
