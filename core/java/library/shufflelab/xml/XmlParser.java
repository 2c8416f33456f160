package shufflelab.xml;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;

/** Reads one document into a handler. */
final class XmlParser {
  private static final Pattern SETTING = Pattern.compile("(encoding|standalone)\\s*=\\s*[\"']([^\"']*)");

  /** An element that has not ended, with the namespaces that it declares. */
  private record Open(String name, Map<String, String> prefixes, Open outer) {}

  private final XmlCursor in;
  private final ContentHandler handler;
  private final Markup markup;
  private final boolean knowsNamespaces;
  private Open open;

  XmlParser(XmlCursor in, ContentHandler handler, boolean knowsNamespaces) {
    this.in = in;
    this.handler = handler;
    this.markup = handler instanceof Markup wanted ? wanted : null;
    this.knowsNamespaces = knowsNamespaces;
  }

  void parseDocument() throws SAXException {
    handler.startDocument();
    if (in.skip("<?xml ") || in.skip("<?xml\n")) readDeclaration();
    readAroundRoot();
    if (in.isAtEnd()) throw in.fault("Premature end of file.");
    if (in.skip("<!DOCTYPE")) readDocumentType();
    if (!in.skip("<")) {
      throw in.fault(in.peek() == '&' ? "Reference is not allowed in prolog." : "Content is not allowed in prolog.");
    }
    readStartTag("The markup in the document preceding the root element must be well-formed.");
    while (open != null) readContent();
    readAroundRoot();
    if (in.skip("<")) throw in.fault("The markup in the document following the root element must be well-formed.");
    if (!in.isAtEnd()) throw in.fault("Content is not allowed in trailing section.");
    handler.endDocument();
  }

  private void readDeclaration() throws SAXException {
    Map<String, String> settings = new HashMap<>();
    for (Matcher setting = SETTING.matcher(in.until("?>")); setting.find();) {
      settings.put(setting.group(1), setting.group(2));
    }
    if (markup != null) markup.declaration(settings.get("encoding"), "yes".equals(settings.get("standalone")));
  }

  /** One that only names the root declares nothing, so a plain SAX handler never hears of it. */
  private void readDocumentType() throws SAXException {
    boolean isNamed = in.skipSpace() && !in.name().isEmpty();
    in.skipSpace();
    if (markup != null || !isNamed || !in.skip(">")) {
      throw new UnsupportedOperationException("ShuffleLab does not read XML that has a DOCTYPE");
    }
    readAroundRoot();
  }

  private void readAroundRoot() throws SAXException {
    do {
      in.skipSpace();
    } while (readCommentOrInstruction());
  }

  private boolean readCommentOrInstruction() throws SAXException {
    if (in.skip("<!--")) {
      String comment = in.until("--");
      if (!in.skip(">")) throw in.fault("The string \"--\" is not permitted within comments.");
      if (markup != null) markup.comment(comment);
      return true;
    }
    if (!in.skip("<?")) return false;
    String target = in.name();
    if (target.isEmpty()) throw in.fault("The processing instruction must begin with the name of the target.");
    if (target.equalsIgnoreCase("xml")) {
      throw in.fault("The processing instruction target matching \"[xX][mM][lL]\" is not allowed.");
    }
    in.skipSpace();
    handler.processingInstruction(target, in.until("?>"));
    return true;
  }

  private void readContent() throws SAXException {
    if (in.peek() != '<') {
      readText();
    } else if (in.skip("</")) {
      readEndTag();
    } else if (in.skip("<![CDATA[")) {
      if (markup != null) markup.section(in.until("]]>"));
      else report(in.until("]]>"));
    } else if (!readCommentOrInstruction()) {
      in.at++;
      readStartTag("The content of elements must consist of well-formed character data or markup.");
    }
  }

  private void readText() throws SAXException {
    if (in.skip("&")) {
      report(in.reference());
      return;
    }
    String text = in.plainText('<');
    if (text.isEmpty()) throw in.illegalCharacter("the element content of the document");
    if (text.contains("]]>")) {
      in.at -= text.length() - text.indexOf("]]>") - 3;
      throw in.fault(
          "The character sequence \"]]>\" must not appear in content unless used to mark the end of a CDATA section.");
    }
    // Java's parser reports text two lines at a time, and handlers that keep only the last piece depend on it.
    int start = 0;
    for (int end; markup == null && (end = nextBreak(text, nextBreak(text, start))) < text.length(); start = end) {
      report(text.substring(start, end));
    }
    report(text.substring(start));
  }

  private static int nextBreak(String text, int start) {
    while (text.startsWith("\n", start)) start++;
    int end = text.indexOf('\n', start);
    return end < 0 ? text.length() : end;
  }

  private void report(String text) throws SAXException {
    if (!text.isEmpty()) handler.characters(text.toCharArray(), 0, text.length());
  }

  private void readStartTag(String complaint) throws SAXException {
    in.peek();
    String name = in.name();
    if (name.isEmpty()) throw in.fault(complaint);
    TagAttributes attributes = new TagAttributes();
    while (in.skipSpace() && readAttribute(name, attributes)) {}
    boolean isEmpty = in.skip("/");
    if (in.peek() != '>') {
      throw in.fault(
          "Element type \"" + name + "\" must be followed by either attribute specifications, \">\" or \"/>\".");
    }
    in.at++;
    open = new Open(name, knowsNamespaces ? new LinkedHashMap<>() : null, open);
    if (knowsNamespaces) bindNamespaces(attributes);
    handler.startElement(
        elementUri(), localName(), name, markup == null ? attributes.withoutDeclarations() : attributes);
    if (isEmpty) close();
  }

  private boolean readAttribute(String element, TagAttributes attributes) throws SAXException {
    String name = in.name();
    if (name.isEmpty()) return false;
    in.skipSpace();
    if (in.peek() != '=') {
      throw in.fault("Attribute name \"" + name + "\" associated with an element type \"" + element
          + "\" must be followed by the ' = ' character.");
    }
    in.at++;
    in.skipSpace();
    char quote = in.peek();
    if (quote != '"' && quote != '\'') {
      throw in.fault("Open quote is expected for attribute \"" + name + "\" associated with an  element type  \""
          + element + "\".");
    }
    in.at++;
    StringBuilder value = new StringBuilder();
    while (true) {
      value.append(in.plainText(quote).replace('\n', ' ').replace('\t', ' '));
      if (!in.skip("&")) break;
      value.append(in.reference());
    }
    if (in.peek() == '<') {
      throw in.fault("The value of attribute \"" + name + "\" associated with an element type \"" + element
          + "\" must not contain the '<' character.");
    }
    if (in.peek() != quote) {
      throw in.illegalCharacter("the value of attribute \"" + name + "\" and element is \"" + element + "\"");
    }
    in.at++;
    if (attributes.names.contains(name)) {
      throw in.fault("Attribute \"" + name + "\" was already specified for element \"" + element + "\".");
    }
    attributes.names.add(name);
    attributes.values.add(value.toString());
    return true;
  }

  private void readEndTag() throws SAXException {
    String name = open.name();
    if (!in.skip(name)) {
      throw in.fault(
          "The element type \"" + name + "\" must be terminated by the matching end-tag \"</" + name + ">\".");
    }
    in.skipSpace();
    if (in.peek() != '>') {
      throw in.fault("The end-tag for element type \"" + name + "\" must end with a '>' delimiter.");
    }
    in.at++;
    close();
  }

  private void close() throws SAXException {
    handler.endElement(elementUri(), localName(), open.name());
    if (knowsNamespaces) {
      for (String prefix : open.prefixes().keySet()) handler.endPrefixMapping(prefix);
    }
    open = open.outer();
  }

  private void bindNamespaces(TagAttributes attributes) throws SAXException {
    for (int i = 0; i < attributes.getLength(); i++) {
      String name = attributes.getQName(i);
      if (!name.equals("xmlns") && !name.startsWith("xmlns:")) continue;
      String prefix = name.equals("xmlns") ? "" : name.substring("xmlns:".length());
      open.prefixes().put(prefix, attributes.getValue(i));
      handler.startPrefixMapping(prefix, attributes.getValue(i));
    }
    for (String name : attributes.names) {
      String prefix = name.equals("xmlns") ? name : prefixOf(name);
      String uri = prefix.isEmpty() ? "" : uriOf(prefix);
      if (uri == null) {
        throw in.fault("The prefix \"" + prefix + "\" for attribute \"" + name + "\" associated with an element type \""
            + open.name() + "\" is not bound.");
      }
      attributes.uris.add(uri);
    }
  }

  private static String prefixOf(String name) { return name.substring(0, Math.max(name.indexOf(':'), 0)); }
  private String localName() { return knowsNamespaces ? open.name().substring(open.name().indexOf(':') + 1) : ""; }

  private String elementUri() throws SAXException {
    String uri = knowsNamespaces ? uriOf(prefixOf(open.name())) : "";
    if (uri == null) {
      throw in.fault("The prefix \"" + prefixOf(open.name()) + "\" for element \"" + open.name() + "\" is not bound.");
    }
    return uri;
  }

  private String uriOf(String prefix) {
    for (Open scope = open; scope != null; scope = scope.outer()) {
      if (scope.prefixes().containsKey(prefix)) return scope.prefixes().get(prefix);
    }
    if (prefix.isEmpty()) return "";
    return prefix.equals("xml")  ? XMLConstants.XML_NS_URI
        : prefix.equals("xmlns") ? XMLConstants.XMLNS_ATTRIBUTE_NS_URI
                                 : null;
  }
}
