package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.io.Writable;

/** The input of one map task. */
public interface InputSplit extends Writable {
  long getLength() throws IOException;

  String[] getLocations() throws IOException;
}
