package org.apache.hadoop.io;

/** The older name of java.io.Closeable. */
@Deprecated
public interface Closeable extends java.io.Closeable {}
