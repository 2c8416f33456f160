package org.apache.hadoop.mapreduce.lib.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import shufflelab.hadoop.RoutedSplit;

/** The split of a job with MultipleInputs. Programs reach the split inside it by reflection. */
class TaggedInputSplit extends InputSplit implements Configurable, Writable {
  private RoutedSplit routed;
  private InputSplit inputSplit;
  private Configuration conf;

  public TaggedInputSplit() {}

  TaggedInputSplit(RoutedSplit routed) {
    hold(routed);
  }

  public InputSplit getInputSplit() {
    return inputSplit;
  }

  public Class<? extends InputFormat> getInputFormatClass() {
    return (Class) routed.format();
  }

  public Class<? extends Mapper> getMapperClass() {
    return (Class) routed.mapper();
  }

  public long getLength() throws IOException, InterruptedException {
    return inputSplit.getLength();
  }

  public String[] getLocations() throws IOException, InterruptedException {
    return inputSplit.getLocations();
  }

  public void write(DataOutput out) throws IOException {
    routed.write(out);
  }

  public void readFields(DataInput in) throws IOException {
    hold(RoutedSplit.read(in, conf));
  }

  public Configuration getConf() {
    return conf;
  }

  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  public String toString() {
    return inputSplit.toString();
  }

  private void hold(RoutedSplit routed) {
    this.routed = routed;
    inputSplit = (InputSplit) routed.split();
  }
}
