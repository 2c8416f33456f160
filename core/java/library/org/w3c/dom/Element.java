package org.w3c.dom;

/** An element. */
public interface Element extends Node {
  String getTagName();
  String getAttribute(String name);
  boolean hasAttribute(String name);
  void setAttribute(String name, String value);
  void removeAttribute(String name);
  Attr getAttributeNode(String name);
  Attr setAttributeNode(Attr attribute);
  NodeList getElementsByTagName(String name);
  NodeList getElementsByTagNameNS(String uri, String localName);
}
