package org.apache.commons.lang3;

import shufflelab.commons.Entities;
import shufflelab.commons.Escapes;

/** Escapes text for Java, JavaScript, JSON, HTML, XML and CSV. */
public class StringEscapeUtils extends Escapes {
  private static final String NEVER_IN_XML = "[\\x00\\x{fffe}\\x{ffff}\\p{Cs}]";

  public StringEscapeUtils() {}

  public static String escapeEcmaScript(String text) { return escapeWithBackslashes(text, "\"\\'/"); }
  public static String escapeJson(String text) { return escapeWithBackslashes(text, "\"\\/"); }

  public static String unescapeJava(String text) {
    return unescapeBackslashes(text, "u+\\+?.{0,4}|[0-3]?[0-7]{1,2}|.|");
  }

  public static String unescapeEcmaScript(String text) { return unescapeJava(text); }
  public static String unescapeJson(String text) { return unescapeJava(text); }
  public static String escapeHtml3(String text) { return Entities.HTML_3.escape(text, Character::toString); }
  public static String escapeHtml4(String text) { return Entities.HTML_4.escape(text, Character::toString); }
  public static String escapeXml(String text) { return Entities.XML.escape(text, Character::toString); }

  public static String escapeXml10(String text) {
    return escapeXml11(StringUtils.removeAll(text, "[\\x00-\\x1f&&[^\t\n\r]]"));
  }

  public static String unescapeHtml3(String text) { return Entities.HTML_3.unescape(text, Character.MAX_CODE_POINT); }
  public static String unescapeHtml4(String text) { return Entities.HTML_4.unescape(text, Character.MAX_CODE_POINT); }
  public static String unescapeXml(String text) { return Entities.XML.unescape(text, Character.MAX_CODE_POINT); }

  public static String escapeXml11(String text) {
    return Entities.XML.escape(StringUtils.removeAll(text, NEVER_IN_XML),
        c -> Character.isISOControl(c) && "\t\n\r\u0085".indexOf(c) < 0 ? "&#" + c + ";" : Character.toString(c));
  }
}
