package shufflelab.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** What all nodes share: a name, perhaps a value, and a place in a tree. */
abstract class TreeNode implements Node {
  final short type;
  final String name;
  String value;
  DocumentNode document;
  /** Null if the node was made without regard to namespaces; empty if it is in none. */
  String namespace;
  TreeNode parent;
  final List<TreeNode> children = new ArrayList<>();
  private TreeNode previous;
  private TreeNode next;

  TreeNode(DocumentNode document, short type, String name, String value) {
    this.document = document;
    this.type = type;
    this.name = name;
    this.value = value;
  }

  /** Without children. */
  abstract TreeNode copyFor(DocumentNode owner);

  final TreeNode copy(DocumentNode owner, boolean deep) {
    TreeNode copy = copyFor(owner);
    copy.namespace = namespace;
    for (int i = 0; deep && i < children.size(); i++) copy.appendChild(children.get(i).copy(copy.document, true));
    return copy;
  }

  static <T> T at(List<? extends T> nodes, int index) {
    return index >= 0 && index < nodes.size() ? nodes.get(index) : null;
  }

  public short getNodeType() { return type; }
  public String getNodeName() { return name; }
  public String getLocalName() { return namespace == null ? null : name.substring(name.indexOf(':') + 1); }
  public String getPrefix() {
    return namespace == null || !name.contains(":") ? null : name.substring(0, name.indexOf(':'));
  }
  public String getNamespaceURI() { return namespace == null || namespace.isEmpty() ? null : namespace; }
  public String getNodeValue() { return value; }
  public Document getOwnerDocument() { return document == this ? null : document; }
  public Node getParentNode() { return parent; }
  public Node getFirstChild() { return at(children, 0); }
  public Node getLastChild() { return at(children, children.size() - 1); }
  public Node getPreviousSibling() { return previous; }
  public Node getNextSibling() { return next; }
  public NodeList getChildNodes() { return new LiveList(() -> children); }
  public boolean hasChildNodes() { return !children.isEmpty(); }
  public NamedNodeMap getAttributes() { return null; }
  public boolean hasAttributes() { return false; }
  public Node cloneNode(boolean deep) { return copy(document, deep); }
  public boolean isSameNode(Node other) { return other == this; }
  public String toString() { return "[" + name + ": " + value + "]"; }

  final boolean isText() { return type == TEXT_NODE || type == CDATA_SECTION_NODE; }
  private boolean isContainer() { return type == ELEMENT_NODE || type == DOCUMENT_NODE; }

  public void setNodeValue(String value) {
    if (!isContainer()) this.value = value;
  }

  public String getTextContent() {
    if (type != ELEMENT_NODE) return value;
    StringBuilder text = new StringBuilder();
    for (TreeNode child : children) {
      if (child.isText() || child.type == ELEMENT_NODE) text.append(child.getTextContent());
    }
    return text.toString();
  }

  public void setTextContent(String text) {
    setNodeValue(text);
    if (type != ELEMENT_NODE) return;
    while (hasChildNodes()) removeChild(getLastChild());
    if (text != null && !text.isEmpty()) appendChild(document.createTextNode(text));
  }

  public Node appendChild(Node child) { return insertBefore(child, null); }

  public Node insertBefore(Node node, Node following) {
    TreeNode child = (TreeNode) node;
    if (child.document != document) {
      throw new DOMException(DOMException.WRONG_DOCUMENT_ERR,
          "WRONG_DOCUMENT_ERR: A node is used in a different document than the one that created it.");
    }
    if (!accepts(child)) {
      throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR,
          "HIERARCHY_REQUEST_ERR: An attempt was made to insert a node where it is not permitted.");
    }
    if (following != null && following.getParentNode() != this) throw notFound();
    if (following == child) return child;
    if (child.parent != null) child.parent.removeChild(child);
    int index = following == null ? children.size() : children.indexOf(following);
    link(at(children, index - 1), child);
    link(child, at(children, index));
    children.add(index, child);
    child.parent = this;
    document.changes++;
    return child;
  }

  private boolean accepts(TreeNode child) {
    if (!isContainer() || child.type == ATTRIBUTE_NODE || child.type == DOCUMENT_NODE) return false;
    if (type == DOCUMENT_NODE) {
      return child.type == ELEMENT_NODE ? document.getDocumentElement() == null : !child.isText();
    }
    for (TreeNode above = this; above != null; above = above.parent) {
      if (above == child) return false;
    }
    return true;
  }

  private static void link(TreeNode first, TreeNode second) {
    if (first != null) first.next = second;
    if (second != null) second.previous = first;
  }

  public Node replaceChild(Node child, Node old) {
    Node following = old.getNextSibling();
    removeChild(old);
    insertBefore(child, following);
    return old;
  }

  public Node removeChild(Node node) {
    if (node.getParentNode() != this) throw notFound();
    TreeNode child = children.remove(children.lastIndexOf(node));
    link(child.previous, child.next);
    child.parent = child.previous = child.next = null;
    document.changes++;
    return child;
  }

  static DOMException notFound() {
    return new DOMException(DOMException.NOT_FOUND_ERR,
        "NOT_FOUND_ERR: An attempt is made to reference a node in a context where it does not exist.");
  }

  public void normalize() {
    for (TreeNode child : new ArrayList<>(children)) {
      child.normalize();
      if (child.type != TEXT_NODE) continue;
      boolean joins = child.previous != null && child.previous.type == TEXT_NODE;
      if (joins) child.previous.value += child.value;
      if (joins || child.value.isEmpty()) removeChild(child);
    }
  }

  public NodeList getElementsByTagName(String wanted) {
    return search(node -> wanted.equals("*") || node.name.equals(wanted));
  }

  public NodeList getElementsByTagNameNS(String uri, String localName) {
    return search(node -> ("*".equals(uri) || Objects.toString(uri, "").equals(Objects.toString(node.namespace, "")))
        && (localName.equals("*") || localName.equals(node.getLocalName())));
  }

  private NodeList search(Predicate<TreeNode> test) {
    return new LiveList(() -> {
      List<TreeNode> found = new ArrayList<>();
      collect(test, found);
      return found;
    });
  }

  private void collect(Predicate<TreeNode> test, List<TreeNode> found) {
    for (TreeNode child : children) {
      if (child.type != ELEMENT_NODE) continue;
      if (test.test(child)) found.add(child);
      child.collect(test, found);
    }
  }

  /** Finds its nodes again whenever the document has changed. */
  private final class LiveList implements NodeList {
    private final Supplier<List<TreeNode>> finder;
    private List<TreeNode> nodes;
    private int seenChanges = -1;

    LiveList(Supplier<List<TreeNode>> finder) { this.finder = finder; }

    private List<TreeNode> nodes() {
      if (seenChanges != document.changes) nodes = finder.get();
      seenChanges = document.changes;
      return nodes;
    }

    public int getLength() { return nodes().size(); }
    public Node item(int index) { return at(nodes(), index); }
  }
}
