package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;

/** A project's own version of one of Hadoop's classes. Hadoop's jars come first, so it never runs. */
public class IntWritable implements Writable {
  public IntWritable(int value) {}

  public void write(DataOutput out) {}

  public void readFields(DataInput in) {}

  public String toString() {
    return "the copy";
  }
}
