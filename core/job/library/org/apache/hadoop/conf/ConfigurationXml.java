package org.apache.hadoop.conf;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import shufflelab.xml.SaxReader;

/** Reads and writes the XML of configuration files. */
final class ConfigurationXml extends DefaultHandler {
  private final String source;
  private final List<Map<String, String>> properties = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  /** Of the property that is open, or null. */
  private Map<String, String> fields;

  private ConfigurationXml(String source) {
    this.source = source;
  }

  /** Each property's fields, such as name, value and final. */
  static List<Map<String, String>> read(InputStream xml, String source) throws IOException {
    ConfigurationXml handler = new ConfigurationXml(source);
    SaxReader reader = new SaxReader(false);
    reader.setContentHandler(handler);
    reader.setErrorHandler(handler);
    try {
      reader.parse(new InputSource(xml));
    } catch (SAXException e) {
      String line = e instanceof SAXParseException fault ? ", line " + fault.getLineNumber() : "";
      throw new RuntimeException("error parsing conf " + source + line + ": " + e.getMessage(), e);
    }
    return handler.properties;
  }

  static String element(String tag, Object content) {
    String text = content.toString().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return text.isEmpty() ? "<" + tag + "/>" : "<" + tag + ">" + text + "</" + tag + ">";
  }

  public void startElement(String uri, String localName, String tag, Attributes attributes) {
    if (tag.endsWith(":include")) throw new UnsupportedOperationException(source + ": XInclude is not supported");
    text.setLength(0);
    if (!tag.equals("property")) return;
    fields = new HashMap<>();
    properties.add(fields);
    for (int i = 0; i < attributes.getLength(); i++) fields.put(attributes.getQName(i), attributes.getValue(i));
  }

  public void characters(char[] chars, int start, int length) {
    text.append(chars, start, length);
  }

  public void endElement(String uri, String localName, String tag) {
    if (tag.equals("property")) fields = null;
    if (fields != null && text.length() > 0) fields.put(tag, text.toString());
  }
}
