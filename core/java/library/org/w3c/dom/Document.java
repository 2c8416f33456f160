package org.w3c.dom;

/** A whole document, and the maker of its nodes. */
public interface Document extends Node {
  Element getDocumentElement();
  NodeList getElementsByTagName(String name);
  NodeList getElementsByTagNameNS(String uri, String localName);
  Element createElement(String name);
  Attr createAttribute(String name);
  Text createTextNode(String data);
  CDATASection createCDATASection(String data);
  Comment createComment(String data);
  ProcessingInstruction createProcessingInstruction(String target, String data);
  Node importNode(Node node, boolean deep);
  String getXmlEncoding();
  boolean getXmlStandalone();
  void setXmlStandalone(boolean isStandalone);
}
