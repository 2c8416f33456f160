package org.apache.hadoop.mapred.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.mapred.InputSplit;
import shufflelab.hadoop.join.SplitSet;

/** The splits that one map task joins, one for each source. */
public class CompositeInputSplit implements InputSplit {
  private final SplitSet splits;

  public CompositeInputSplit() {
    this(0);
  }

  public CompositeInputSplit(int capacity) {
    splits = new SplitSet(capacity);
  }

  public void add(InputSplit split) throws IOException {
    splits.add(split, split.getLength());
  }

  public InputSplit get(int i) {
    return (InputSplit) splits.get(i);
  }

  public long getLength() throws IOException {
    return splits.length();
  }

  public long getLength(int i) throws IOException {
    return get(i).getLength();
  }

  public String[] getLocation(int i) throws IOException {
    return get(i).getLocations();
  }

  public String[] getLocations() throws IOException {
    Set<String> hosts = new HashSet<>();
    for (int i = 0; i < splits.size(); i++) {
      if (getLocation(i) != null) Collections.addAll(hosts, getLocation(i));
    }
    return hosts.toArray(new String[0]);
  }

  public void write(DataOutput out) throws IOException {
    splits.write(out);
  }

  public void readFields(DataInput in) throws IOException {
    splits.read(in);
  }
}
