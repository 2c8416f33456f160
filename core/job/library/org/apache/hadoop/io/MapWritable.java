package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.IOException;
import java.util.HashMap;

/** A hash map of Writables. */
public class MapWritable extends WritableEntries<Writable> {
  public MapWritable() {
    super(new HashMap<>());
  }

  public MapWritable(MapWritable other) {
    this();
    copy(other);
  }

  public boolean equals(Object other) {
    return other instanceof MapWritable that && entries.equals(that.entries);
  }

  public int hashCode() {
    return 1 + entries.hashCode();
  }

  public String toString() {
    return entries.toString();
  }

  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    entries.clear();
    readEntries(in, entries);
  }
}
