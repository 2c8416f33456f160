package org.apache.hadoop.mapred.lib;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.Mapper;
import shufflelab.hadoop.RoutedSplit;

/** The split of a job with MultipleInputs. Programs reach the split inside it by reflection. */
class TaggedInputSplit extends Configured implements InputSplit {
  private RoutedSplit routed;

  public TaggedInputSplit() {}

  TaggedInputSplit(RoutedSplit routed) {
    this.routed = routed;
  }

  public InputSplit getInputSplit() {
    return (InputSplit) routed.split();
  }

  public Class<? extends InputFormat> getInputFormatClass() {
    return (Class) routed.format();
  }

  public Class<? extends Mapper> getMapperClass() {
    return (Class) routed.mapper();
  }

  public long getLength() throws IOException {
    return getInputSplit().getLength();
  }

  public String[] getLocations() throws IOException {
    return getInputSplit().getLocations();
  }

  public void write(DataOutput out) throws IOException {
    routed.write(out);
  }

  public void readFields(DataInput in) throws IOException {
    routed = RoutedSplit.read(in, getConf());
  }

  public String toString() {
    return getInputSplit().toString();
  }
}
