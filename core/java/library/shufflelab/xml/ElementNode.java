package shufflelab.xml;

import java.util.ArrayList;
import java.util.List;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** An element, which is also the map of its attributes. */
final class ElementNode extends TreeNode implements Element, NamedNodeMap {
  /** Sorted by name. */
  final List<DataNode.Attribute> attributes = new ArrayList<>();

  ElementNode(DocumentNode document, String name) { super(document, ELEMENT_NODE, name, null); }

  TreeNode copyFor(DocumentNode owner) {
    ElementNode copy = new ElementNode(owner, name);
    for (DataNode.Attribute attribute : attributes) copy.setNamedItem(attribute.copy(owner, false));
    return copy;
  }

  public String getTagName() { return name; }
  public NamedNodeMap getAttributes() { return this; }
  public boolean hasAttributes() { return !attributes.isEmpty(); }
  public boolean hasAttribute(String wanted) { return getAttributeNode(wanted) != null; }
  public int getLength() { return attributes.size(); }
  public Node item(int index) { return at(attributes, index); }
  public Node getNamedItem(String wanted) { return getAttributeNode(wanted); }
  public Node setNamedItem(Node attribute) { return setAttributeNode((Attr) attribute); }

  public String getAttribute(String wanted) {
    Attr attribute = getAttributeNode(wanted);
    return attribute == null ? "" : attribute.getValue();
  }

  public Attr getAttributeNode(String wanted) {
    for (DataNode.Attribute attribute : attributes) {
      if (attribute.name.equals(wanted)) return attribute;
    }
    return null;
  }

  public void setAttribute(String wanted, String text) {
    if (!hasAttribute(wanted)) setAttributeNode(document.createAttribute(wanted));
    getAttributeNode(wanted).setValue(text);
  }

  public Attr setAttributeNode(Attr node) {
    DataNode.Attribute attribute = (DataNode.Attribute) node;
    attribute.element = this;
    int index = 0;
    while (index < attributes.size() && attributes.get(index).name.compareTo(attribute.name) < 0) index++;
    if (index < attributes.size() && attributes.get(index).name.equals(attribute.name)) {
      return attributes.set(index, attribute);
    }
    attributes.add(index, attribute);
    return null;
  }

  public void removeAttribute(String wanted) { attributes.remove(getAttributeNode(wanted)); }

  public Node removeNamedItem(String wanted) {
    Attr attribute = getAttributeNode(wanted);
    if (!attributes.remove(attribute)) throw notFound();
    return attribute;
  }
}
