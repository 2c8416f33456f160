package org.w3c.dom;

/** An instruction to an application. */
public interface ProcessingInstruction extends Node {
  String getTarget();
  String getData();
}
