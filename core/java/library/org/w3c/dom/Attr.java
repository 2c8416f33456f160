package org.w3c.dom;

/** An attribute. */
public interface Attr extends Node {
  String getName();
  String getValue();
  void setValue(String value);
  Element getOwnerElement();
}
