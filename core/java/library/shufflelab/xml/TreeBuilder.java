package shufflelab.xml;

import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/** Makes a document of what the parser reports. */
public final class TreeBuilder extends DefaultHandler implements Markup {
  private final DocumentNode document = new DocumentNode();
  private final boolean knowsNamespaces;
  private final boolean ignoresComments;
  private final boolean coalesces;
  private final StringBuilder text = new StringBuilder();
  private TreeNode current = document;

  public TreeBuilder(boolean knowsNamespaces, boolean ignoresComments, boolean coalesces) {
    this.knowsNamespaces = knowsNamespaces;
    this.ignoresComments = ignoresComments;
    this.coalesces = coalesces;
  }

  public Document document() { return document; }

  public void declaration(String encoding, boolean isStandalone) {
    document.encoding = encoding;
    document.setXmlStandalone(isStandalone);
  }

  public void startElement(String uri, String localName, String name, Attributes attributes) {
    ElementNode element = new ElementNode(document, name);
    if (knowsNamespaces) element.namespace = uri;
    for (int i = 0; i < attributes.getLength(); i++) {
      DataNode.Attribute attribute = new DataNode.Attribute(document, attributes.getQName(i), attributes.getValue(i));
      if (knowsNamespaces) attribute.namespace = attributes.getURI(i);
      element.setAttributeNode(attribute);
    }
    add(element);
    current = element;
  }

  public void endElement(String uri, String localName, String name) {
    flushText();
    current = current.parent;
  }

  public void characters(char[] characters, int start, int length) { text.append(characters, start, length); }
  public void processingInstruction(String target, String data) {
    add(document.createProcessingInstruction(target, data));
  }

  public void comment(String data) {
    if (!ignoresComments) add(document.createComment(data));
  }

  public void section(String data) {
    if (coalesces) text.append(data);
    else add(document.createCDATASection(data));
  }

  private void add(Node node) {
    flushText();
    current.appendChild(node);
  }

  private void flushText() {
    if (text.isEmpty()) return;
    current.appendChild(document.createTextNode(text.toString()));
    text.setLength(0);
  }
}
