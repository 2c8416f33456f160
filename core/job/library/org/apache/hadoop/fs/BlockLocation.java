package org.apache.hadoop.fs;

import java.io.IOException;
import java.io.Serializable;

/** A range of a file, and the hosts that hold it. */
public class BlockLocation implements Serializable {
  private final String[] names;
  private final String[] hosts;
  private final long offset;
  private final long length;

  public BlockLocation() {
    this(null, null, 0, 0);
  }

  public BlockLocation(String[] names, String[] hosts, long offset, long length) {
    this.names = names == null ? new String[0] : names;
    this.hosts = hosts == null ? new String[0] : hosts;
    this.offset = offset;
    this.length = length;
  }

  public String[] getHosts() throws IOException {
    return hosts;
  }

  public String[] getCachedHosts() {
    return new String[0];
  }

  public String[] getNames() throws IOException {
    return names;
  }

  public String[] getTopologyPaths() throws IOException {
    return new String[0];
  }

  public long getOffset() {
    return offset;
  }

  public long getLength() {
    return length;
  }

  public boolean isCorrupt() {
    return false;
  }

  public String toString() {
    return offset + "," + length + (hosts.length == 0 ? "" : "," + String.join(",", hosts));
  }
}
