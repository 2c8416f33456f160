package javax.xml.transform.dom;

import javax.xml.transform.Source;
import org.w3c.dom.Node;

/** A node for a Transformer to write. */
public class DOMSource implements Source {
  private Node node;

  public DOMSource() {}
  public DOMSource(Node node) { this.node = node; }

  public Node getNode() { return node; }
  public void setNode(Node node) { this.node = node; }
}
