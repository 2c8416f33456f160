package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import shufflelab.job.OutputFiles;

/** Makes the output folder and marks a job's success. The engine itself keeps back the files of a task that fails. */
public class FileOutputCommitter extends OutputCommitter {
  public static final String TEMP_DIR_NAME = "_temporary";
  public static final String SUCCEEDED_FILE_NAME = OutputFiles.SUCCESS;

  public Path getWorkPath(TaskAttemptContext context, Path outputPath) throws IOException {
    return outputPath;
  }

  public void setupJob(JobContext context) throws IOException {
    OutputFiles.makeFolder(context.getJobConf(), OutputFiles.folder(context.getJobConf()));
  }

  public void commitJob(JobContext context) throws IOException {
    OutputFiles.markSuccess(context.getJobConf(), OutputFiles.folder(context.getJobConf()));
  }

  public void setupTask(TaskAttemptContext context) throws IOException {}

  public boolean needsTaskCommit(TaskAttemptContext context) throws IOException {
    return true;
  }

  public void commitTask(TaskAttemptContext context) throws IOException {}

  public void abortTask(TaskAttemptContext context) throws IOException {}
}
