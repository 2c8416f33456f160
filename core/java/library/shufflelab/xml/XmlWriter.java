package shufflelab.xml;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.transform.OutputKeys;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Writes a node as text, the way a Transformer without a stylesheet does. */
public final class XmlWriter {
  public static final String INDENT_AMOUNT = "{http://xml.apache.org/xslt}indent-amount";

  private final StringBuilder out = new StringBuilder();
  private final Map<String, String> options;
  private final String encoding;
  private final CharsetEncoder encoder;
  /** Null when not indenting. */
  private final String indent;

  public XmlWriter(Node root, Map<String, String> options) {
    this.options = options;
    String declared = root instanceof Document document ? document.getXmlEncoding() : null;
    encoding = declared != null ? declared : options.getOrDefault(OutputKeys.ENCODING, "UTF-8");
    encoder = Charset.forName(encoding).newEncoder();
    indent = isOn(OutputKeys.INDENT) ? " ".repeat(Integer.parseInt(options.getOrDefault(INDENT_AMOUNT, "4"))) : null;
    String method = options.getOrDefault(OutputKeys.METHOD, "xml");
    Node top = root instanceof Document document ? document.getDocumentElement() : root;
    if (!method.equals("xml")
        || !options.containsKey(OutputKeys.METHOD) && top != null && top.getNodeName().equalsIgnoreCase("html")) {
      throw new UnsupportedOperationException("ShuffleLab's Transformer writes only XML, not HTML or plain text");
    }
    if (!isOn(OutputKeys.OMIT_XML_DECLARATION)) writeDeclaration(root);
    for (TreeNode node : root instanceof DocumentNode document ? document.children : List.of((TreeNode) root)) {
      write(node, 0);
    }
    if (indent != null && top instanceof Element) out.append('\n');
  }

  public String text() { return out.toString(); }
  public byte[] bytes() { return text().getBytes(encoder.charset()); }

  private boolean isOn(String option) { return "yes".equals(options.get(option)); }

  private void writeDeclaration(Node root) {
    String standalone = options.get(OutputKeys.STANDALONE);
    if (standalone == null && root instanceof Document document && !document.getXmlStandalone()) standalone = "no";
    out.append("<?xml version=\"1.0\" encoding=\"" + encoding
        + (standalone == null ? "" : "\" standalone=\"" + standalone) + "\"?>");
    if (indent != null && standalone != null) out.append('\n');
  }

  private void write(TreeNode node, int depth) {
    switch (node.type) {
      case Node.ELEMENT_NODE -> writeElement((ElementNode) node, depth);
      case Node.TEXT_NODE -> escape(node.value, false);
      case Node.CDATA_SECTION_NODE -> out.append("<![CDATA[" + node.value.replace("]]>", "]]]]><![CDATA[>") + "]]>");
      case Node.COMMENT_NODE -> out.append("<!--" + node.value + "-->");
      case Node.PROCESSING_INSTRUCTION_NODE ->
        out.append("<?" + node.name + (node.value.isEmpty() ? "" : " ") + node.value + "?>");
      default -> {}
    }
  }

  private void writeElement(ElementNode element, int depth) {
    out.append('<').append(element.name);
    for (DataNode.Attribute attribute : element.attributes) {
      if (attribute.name.startsWith("xmlns")) writeAttribute(attribute.name, attribute.value);
    }
    for (DataNode.Attribute attribute : element.attributes) {
      if (!attribute.name.startsWith("xmlns")) writeAttribute(attribute.name, attribute.value);
    }
    if (depth == 0 && element.getNamespaceURI() != null) {
      String declaration = element.getPrefix() == null ? "xmlns" : "xmlns:" + element.getPrefix();
      if (!element.hasAttribute(declaration)) writeAttribute(declaration, element.namespace);
    }
    List<TreeNode> content = content(element);
    if (content.isEmpty()) {
      out.append("/>");
      return;
    }
    out.append('>');
    boolean breaksLines = indent != null && !content.stream().allMatch(TreeNode::isText);
    for (TreeNode child : content) {
      if (breaksLines) out.append('\n').append(indent.repeat(depth + 1));
      if (breaksLines && child.type == Node.TEXT_NODE) escape(child.value.replaceFirst("^\n+", ""), false);
      else write(child, depth + 1);
    }
    if (breaksLines) out.append('\n').append(indent.repeat(depth));
    out.append("</").append(element.name).append('>');
  }

  /** The children, with neighbouring texts joined and empty ones left out. */
  private static List<TreeNode> content(TreeNode element) {
    List<TreeNode> content = new ArrayList<>();
    for (TreeNode child : element.children) {
      if (child.isText() && (child.value == null || child.value.isEmpty())) continue;
      boolean joins = child.type == Node.TEXT_NODE && !content.isEmpty() && content.getLast().type == Node.TEXT_NODE;
      content.add(joins ? new DataNode.Plain(null, content.removeLast().value + child.value) : child);
    }
    return content;
  }

  private void writeAttribute(String name, String value) {
    out.append(' ').append(name).append("=\"");
    escape(value, true);
    out.append('"');
  }

  private void escape(String text, boolean isAttribute) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '<' || c == '>' || c == '&' || c == '"' && isAttribute) {
        out.append(c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : "&quot;");
      } else if (c < ' ' ? !isAttribute && (c == '\n' || c == '\t') : c < 127 || isPlain(c, isAttribute)) {
        out.append(c);
      } else {
        int code = text.codePointAt(at);
        out.append("&#").append(code).append(';');
        at += Character.charCount(code) - 1;
      }
    }
  }

  private boolean isPlain(char c, boolean isAttribute) {
    return (c > 159 || isAttribute) && !Character.isSurrogate(c) && encoder.canEncode(c);
  }
}
