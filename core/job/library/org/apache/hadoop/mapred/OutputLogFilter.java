package org.apache.hadoop.mapred;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;

/** Leaves out an output folder's logs. */
public class OutputLogFilter implements PathFilter {
  public boolean accept(Path path) {
    return new Utils.OutputFileUtils.OutputLogFilter().accept(path);
  }
}
