package org.apache.hadoop.mapreduce.lib.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** A range of one file. */
public class FileSplit extends InputSplit implements Writable {
  private Path file;
  private long start;
  private long length;
  private String[] hosts;

  public FileSplit() {}

  public FileSplit(Path file, long start, long length, String[] hosts) {
    this.file = file;
    this.start = start;
    this.length = length;
    this.hosts = hosts;
  }

  public FileSplit(Path file, long start, long length, String[] hosts, String[] inMemoryHosts) {
    this(file, start, length, hosts);
  }

  public Path getPath() {
    return file;
  }

  public long getStart() {
    return start;
  }

  public long getLength() {
    return length;
  }

  public String[] getLocations() throws IOException {
    return hosts == null ? new String[0] : hosts;
  }

  public String toString() {
    return file + ":" + start + "+" + length;
  }

  public void write(DataOutput out) throws IOException {
    Text.writeString(out, file.toString());
    out.writeLong(start);
    out.writeLong(length);
  }

  public void readFields(DataInput in) throws IOException {
    file = new Path(Text.readString(in));
    start = in.readLong();
    length = in.readLong();
    hosts = null;
  }
}
