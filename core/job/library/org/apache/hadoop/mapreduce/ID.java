package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;

/** The number of a job, a task or an attempt. */
public abstract class ID implements WritableComparable<ID> {
  protected static final char SEPARATOR = '_';
  protected int id;

  public ID(int id) {
    this.id = id;
  }

  protected ID() {}

  public int getId() {
    return id;
  }

  public String toString() {
    return String.valueOf(id);
  }

  public int hashCode() {
    return id;
  }

  public boolean equals(Object other) {
    return other != null && other.getClass() == getClass() && compareTo((ID) other) == 0;
  }

  public int compareTo(ID that) {
    return id - that.id;
  }

  public void readFields(DataInput in) throws IOException {
    id = in.readInt();
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(id);
  }

  /** The parts of an id's text, which must have this prefix and this many of them. */
  static String[] parts(String text, String prefix, int count) {
    String[] parts = text.split("_");
    if (parts.length != count || !parts[0].equals(prefix)) throw new IllegalArgumentException();
    return parts;
  }
}
