package shufflelab.xml;

import org.w3c.dom.Attr;
import org.w3c.dom.CDATASection;
import org.w3c.dom.Comment;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.ProcessingInstruction;
import org.w3c.dom.Text;

/** The root of a tree of nodes. */
public final class DocumentNode extends TreeNode implements Document {
  /** Counts the changes to the tree's shape. */
  int changes;
  String encoding;
  private boolean isStandalone;

  public DocumentNode() {
    super(null, DOCUMENT_NODE, "#document", null);
    document = this;
  }

  TreeNode copyFor(DocumentNode owner) { return new DocumentNode(); }

  public Element getDocumentElement() {
    for (TreeNode child : children) {
      if (child instanceof Element element) return element;
    }
    return null;
  }

  public Element createElement(String tag) { return new ElementNode(this, checked(tag)); }
  public Attr createAttribute(String key) { return new DataNode.Attribute(this, checked(key), ""); }
  public Text createTextNode(String data) { return new DataNode.Plain(this, data); }
  public CDATASection createCDATASection(String data) { return new DataNode.Section(this, data); }
  public Comment createComment(String data) { return new DataNode.Remark(this, data); }
  public ProcessingInstruction createProcessingInstruction(String target, String data) {
    return new DataNode.Instruction(this, checked(target), data);
  }
  public Node importNode(Node node, boolean deep) { return ((TreeNode) node).copy(this, deep); }
  public String getXmlEncoding() { return encoding; }
  public boolean getXmlStandalone() { return isStandalone; }
  public void setXmlStandalone(boolean isStandalone) { this.isStandalone = isStandalone; }

  private static String checked(String name) {
    if (!name.isEmpty() && XmlText.nameEnd(name, 0) == name.length()) return name;
    throw new DOMException(
        DOMException.INVALID_CHARACTER_ERR, "INVALID_CHARACTER_ERR: An invalid or illegal XML character is specified.");
  }
}
