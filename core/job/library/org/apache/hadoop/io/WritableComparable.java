package org.apache.hadoop.io;

/** A Writable with an order, as keys need. */
public interface WritableComparable<T> extends Writable, Comparable<T> {}
