package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A value that can write itself as bytes and read itself back. */
public interface Writable {
  void write(DataOutput out) throws IOException;

  void readFields(DataInput in) throws IOException;
}
