package org.w3c.dom;

/** A node that is only text. */
public interface CharacterData extends Node {
  String getData();
  void setData(String data);
  void appendData(String data);
  int getLength();
}
