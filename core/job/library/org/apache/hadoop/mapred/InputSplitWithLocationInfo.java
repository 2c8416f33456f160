package org.apache.hadoop.mapred;

import java.io.IOException;

/** A split that knows which hosts hold it in memory. */
public interface InputSplitWithLocationInfo extends InputSplit {
  SplitLocationInfo[] getLocationInfo() throws IOException;
}
