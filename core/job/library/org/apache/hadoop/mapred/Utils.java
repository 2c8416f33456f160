package org.apache.hadoop.mapred;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import shufflelab.job.OutputFiles;

/** Filters for listing an output folder. */
public class Utils {
  public static class OutputFileUtils {
    public static class OutputLogFilter implements PathFilter {
      public boolean accept(Path path) {
        return !path.getName().equals("_logs");
      }
    }

    public static class OutputFilesFilter extends OutputLogFilter {
      public boolean accept(Path path) {
        return super.accept(path) && !path.getName().equals(OutputFiles.SUCCESS);
      }
    }
  }
}
