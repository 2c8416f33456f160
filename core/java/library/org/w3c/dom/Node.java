package org.w3c.dom;

/** A part of a document. */
public interface Node {
  short ELEMENT_NODE = 1, ATTRIBUTE_NODE = 2, TEXT_NODE = 3, CDATA_SECTION_NODE = 4, ENTITY_REFERENCE_NODE = 5,
      ENTITY_NODE = 6, PROCESSING_INSTRUCTION_NODE = 7, COMMENT_NODE = 8, DOCUMENT_NODE = 9, DOCUMENT_TYPE_NODE = 10,
      DOCUMENT_FRAGMENT_NODE = 11, NOTATION_NODE = 12;

  short getNodeType();
  String getNodeName();
  String getLocalName();
  String getPrefix();
  String getNamespaceURI();
  String getNodeValue();
  void setNodeValue(String value);
  String getTextContent();
  void setTextContent(String text);
  Document getOwnerDocument();
  Node getParentNode();
  Node getFirstChild();
  Node getLastChild();
  Node getPreviousSibling();
  Node getNextSibling();
  NodeList getChildNodes();
  boolean hasChildNodes();
  NamedNodeMap getAttributes();
  boolean hasAttributes();
  Node appendChild(Node child);
  Node insertBefore(Node child, Node next);
  Node replaceChild(Node child, Node old);
  Node removeChild(Node child);
  Node cloneNode(boolean deep);
  boolean isSameNode(Node other);
  void normalize();
}
