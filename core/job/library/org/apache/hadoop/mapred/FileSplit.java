package org.apache.hadoop.mapred;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** A range of one file. */
public class FileSplit extends org.apache.hadoop.mapreduce.InputSplit implements InputSplitWithLocationInfo {
  private final org.apache.hadoop.mapreduce.lib.input.FileSplit range;

  protected FileSplit() {
    this(new org.apache.hadoop.mapreduce.lib.input.FileSplit());
  }

  @Deprecated
  public FileSplit(Path file, long start, long length, JobConf conf) {
    this(file, start, length, (String[]) null);
  }

  public FileSplit(Path file, long start, long length, String[] hosts) {
    this(new org.apache.hadoop.mapreduce.lib.input.FileSplit(file, start, length, hosts));
  }

  public FileSplit(Path file, long start, long length, String[] hosts, String[] inMemoryHosts) {
    this(file, start, length, hosts);
  }

  public FileSplit(org.apache.hadoop.mapreduce.lib.input.FileSplit split) {
    range = split;
  }

  public Path getPath() {
    return range.getPath();
  }

  public long getStart() {
    return range.getStart();
  }

  public long getLength() {
    return range.getLength();
  }

  public String[] getLocations() throws IOException {
    return range.getLocations();
  }

  public String toString() {
    return range.toString();
  }

  public void write(DataOutput out) throws IOException {
    range.write(out);
  }

  public void readFields(DataInput in) throws IOException {
    range.readFields(in);
  }
}
