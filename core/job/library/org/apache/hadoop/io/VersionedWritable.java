package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A Writable that starts with a version byte, which is checked on reading. */
public abstract class VersionedWritable implements Writable {
  public abstract byte getVersion();

  public void write(DataOutput out) throws IOException {
    out.writeByte(getVersion());
  }

  public void readFields(DataInput in) throws IOException {
    byte found = in.readByte();
    if (found != getVersion()) throw new VersionMismatchException(getVersion(), found);
  }
}
