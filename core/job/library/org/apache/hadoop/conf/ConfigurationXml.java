package org.apache.hadoop.conf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the XML of configuration files. */
final class ConfigurationXml {
  private static final Pattern TOKEN = Pattern.compile(
      "<!--.*?-->|<!\\[CDATA\\[(.*?)\\]\\]>|<[?!][^>]*>|<(/?)([\\w:.-]+)([^>]*?)(/?)>|([^<]+)|<", Pattern.DOTALL);
  private static final Pattern ATTRIBUTE = Pattern.compile("(\\w+)\\s*=\\s*([\"'])(.*?)\\2", Pattern.DOTALL);
  private static final Pattern ENTITY = Pattern.compile("&(#?\\w+);");

  private ConfigurationXml() {}

  /** Each property's fields, such as name, value and final. */
  static List<Map<String, String>> read(String xml, String source) {
    List<Map<String, String>> properties = new ArrayList<>();
    Deque<String> open = new ArrayDeque<>();
    Map<String, String> fields = new HashMap<>();
    StringBuilder text = new StringBuilder();
    for (Matcher token = TOKEN.matcher(xml); token.find(); ) {
      if (token.group().equals("<")) throw malformed(source, "a '<' starts no tag");
      if (token.group(1) != null) text.append(token.group(1));
      if (token.group(6) != null) text.append(unescape(token.group(6), source));
      String tag = token.group(3);
      if (tag == null) continue;
      if (tag.endsWith(":include")) throw new UnsupportedOperationException(source + ": XInclude is not supported");
      if (token.group(2).isEmpty()) {
        open.push(tag);
        text.setLength(0);
        if (tag.equals("property")) {
          fields = attributes(token.group(4), source);
          properties.add(fields);
        }
        if (token.group(5).isEmpty()) continue;
      }
      if (!tag.equals(open.poll())) throw malformed(source, "</" + tag + "> closes no open tag");
      if ("property".equals(open.peek()) && text.length() > 0) fields.put(tag, text.toString());
    }
    if (!open.isEmpty()) throw malformed(source, "<" + open.peek() + "> is not closed");
    return properties;
  }

  static String element(String tag, Object content) {
    String text = content.toString().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return text.isEmpty() ? "<" + tag + "/>" : "<" + tag + ">" + text + "</" + tag + ">";
  }

  private static Map<String, String> attributes(String text, String source) {
    Map<String, String> values = new HashMap<>();
    for (Matcher pair = ATTRIBUTE.matcher(text); pair.find(); ) {
      values.put(pair.group(1), unescape(pair.group(3), source));
    }
    return values;
  }

  private static String unescape(String text, String source) {
    return ENTITY.matcher(text).replaceAll(entity -> Matcher.quoteReplacement(character(entity.group(1), source)));
  }

  private static String character(String entity, String source) {
    if (entity.startsWith("#x")) return Character.toString(Integer.parseInt(entity.substring(2), 16));
    if (entity.startsWith("#")) return Character.toString(Integer.parseInt(entity.substring(1)));
    return switch (entity) {
      case "lt" -> "<";
      case "gt" -> ">";
      case "amp" -> "&";
      case "quot" -> "\"";
      case "apos" -> "'";
      default -> throw malformed(source, "&" + entity + "; is unknown");
    };
  }

  private static RuntimeException malformed(String source, String cause) {
    return new RuntimeException("error parsing conf " + source + ": " + cause);
  }
}
