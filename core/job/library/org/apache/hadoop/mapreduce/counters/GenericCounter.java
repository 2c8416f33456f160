package org.apache.hadoop.mapreduce.counters;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Counter;

/** A counter that holds its own value. */
public class GenericCounter implements Counter {
  private String name;
  private String displayName;
  private long value;

  public GenericCounter() {}

  public GenericCounter(String name, String displayName) {
    this(name, displayName, 0);
  }

  public GenericCounter(String name, String displayName, long value) {
    this.name = name;
    this.displayName = displayName;
    this.value = value;
  }

  @Deprecated
  public void setDisplayName(String displayName) {
    this.displayName = displayName;
  }

  public String getName() {
    return name;
  }

  public String getDisplayName() {
    return displayName;
  }

  public long getValue() {
    return value;
  }

  public void setValue(long value) {
    this.value = value;
  }

  public void increment(long amount) {
    value += amount;
  }

  public Counter getUnderlyingCounter() {
    return this;
  }

  public void write(DataOutput out) throws IOException {
    Text.writeString(out, name);
    out.writeBoolean(!name.equals(displayName));
    if (!name.equals(displayName)) Text.writeString(out, displayName);
    WritableUtils.writeVLong(out, getValue());
  }

  public void readFields(DataInput in) throws IOException {
    name = Text.readString(in);
    displayName = in.readBoolean() ? Text.readString(in) : name;
    value = WritableUtils.readVLong(in);
  }

  public boolean equals(Object other) {
    return other instanceof Counter that && name.equals(that.getName()) && displayName.equals(that.getDisplayName())
        && getValue() == that.getValue();
  }

  public int hashCode() {
    return Objects.hash(name, displayName, getValue());
  }
}
