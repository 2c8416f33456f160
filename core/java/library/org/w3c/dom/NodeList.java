package org.w3c.dom;

/** Nodes in order. It follows changes to the document. */
public interface NodeList {
  int getLength();
  Node item(int index);
}
