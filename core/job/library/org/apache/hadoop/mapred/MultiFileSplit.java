package org.apache.hadoop.mapred;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.lib.CombineFileSplit;

/** A split made of whole files. */
public class MultiFileSplit extends CombineFileSplit {
  MultiFileSplit() {}

  public MultiFileSplit(JobConf job, Path[] files, long[] lengths) {
    super(job, files, lengths);
  }

  public String toString() {
    String[] pieces = new String[getNumPaths()];
    for (int i = 0; i < pieces.length; i++) pieces[i] = getPath(i).toUri().getPath() + ":0+" + getLength(i);
    return String.join("\n", pieces);
  }
}
