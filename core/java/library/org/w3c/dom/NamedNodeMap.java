package org.w3c.dom;

/** An element's attributes, sorted by name. */
public interface NamedNodeMap {
  int getLength();
  Node item(int index);
  Node getNamedItem(String name);
  Node setNamedItem(Node attribute);
  Node removeNamedItem(String name);
}
