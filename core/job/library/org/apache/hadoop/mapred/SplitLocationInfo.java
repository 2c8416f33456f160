package org.apache.hadoop.mapred;

/** A host that holds a split. */
public class SplitLocationInfo {
  private final String location;
  private final boolean inMemory;

  public SplitLocationInfo(String location, boolean inMemory) {
    this.location = location;
    this.inMemory = inMemory;
  }

  public boolean isOnDisk() {
    return true;
  }

  public boolean isInMemory() {
    return inMemory;
  }

  public String getLocation() {
    return location;
  }
}
