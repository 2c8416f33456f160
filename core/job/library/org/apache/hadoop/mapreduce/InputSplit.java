package org.apache.hadoop.mapreduce;

import java.io.IOException;
import org.apache.hadoop.mapred.SplitLocationInfo;

/** The input of one map task. */
public abstract class InputSplit {
  public abstract long getLength() throws IOException, InterruptedException;

  public abstract String[] getLocations() throws IOException, InterruptedException;

  public SplitLocationInfo[] getLocationInfo() throws IOException {
    return null;
  }
}
