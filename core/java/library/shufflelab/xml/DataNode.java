package shufflelab.xml;

import org.w3c.dom.Attr;
import org.w3c.dom.CDATASection;
import org.w3c.dom.Comment;
import org.w3c.dom.Element;
import org.w3c.dom.ProcessingInstruction;
import org.w3c.dom.Text;

/** The nodes that hold only text. */
abstract class DataNode extends TreeNode {
  DataNode(DocumentNode document, short type, String name, String value) { super(document, type, name, value); }

  public String getData() { return value; }
  public void setData(String data) { value = data; }
  public void appendData(String data) { value += data; }
  public int getLength() { return value.length(); }

  static final class Plain extends DataNode implements Text {
    Plain(DocumentNode document, String data) { super(document, TEXT_NODE, "#text", data); }

    TreeNode copyFor(DocumentNode owner) { return new Plain(owner, value); }
  }

  static final class Section extends DataNode implements CDATASection {
    Section(DocumentNode document, String data) { super(document, CDATA_SECTION_NODE, "#cdata-section", data); }

    TreeNode copyFor(DocumentNode owner) { return new Section(owner, value); }
  }

  static final class Remark extends DataNode implements Comment {
    Remark(DocumentNode document, String data) { super(document, COMMENT_NODE, "#comment", data); }

    TreeNode copyFor(DocumentNode owner) { return new Remark(owner, value); }
  }

  static final class Instruction extends DataNode implements ProcessingInstruction {
    Instruction(DocumentNode document, String target, String data) {
      super(document, PROCESSING_INSTRUCTION_NODE, target, data);
    }

    TreeNode copyFor(DocumentNode owner) { return new Instruction(owner, name, value); }
    public String getTarget() { return name; }
  }

  static final class Attribute extends DataNode implements Attr {
    ElementNode element;

    Attribute(DocumentNode document, String name, String value) { super(document, ATTRIBUTE_NODE, name, value); }

    TreeNode copyFor(DocumentNode owner) { return new Attribute(owner, name, value); }
    public String getName() { return name; }
    public String getValue() { return value; }
    public void setValue(String value) { this.value = value == null ? "" : value; }
    public Element getOwnerElement() { return element; }
    public String toString() { return name + "=\"" + value + "\""; }
  }
}
