package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A committer of files in a folder. */
public abstract class PathOutputCommitter extends OutputCommitter {
  protected PathOutputCommitter(Path outputPath, TaskAttemptContext context) throws IOException {}

  protected PathOutputCommitter(Path outputPath, JobContext context) throws IOException {}

  public abstract Path getOutputPath();

  public abstract Path getWorkPath() throws IOException;

  public boolean hasOutputPath() {
    return getOutputPath() != null;
  }
}
