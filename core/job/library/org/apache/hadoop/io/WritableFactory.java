package org.apache.hadoop.io;

/** Makes instances of a Writable class. */
public interface WritableFactory {
  Writable newInstance();
}
