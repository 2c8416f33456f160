package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.job.OutputFiles;

/**
 * Makes the output folder and marks a job's success. Tasks write straight into that folder, because the engine itself
 * keeps back the files of a task that fails.
 */
public class FileOutputCommitter extends PathOutputCommitter {
  public static final String PENDING_DIR_NAME = "_temporary";
  public static final String SUCCEEDED_FILE_NAME = OutputFiles.SUCCESS;
  public static final String SUCCESSFUL_JOB_OUTPUT_DIR_MARKER = OutputFiles.MARK_SUCCESS;
  public static final String FILEOUTPUTCOMMITTER_ALGORITHM_VERSION = "mapreduce.fileoutputcommitter.algorithm.version";

  private final Path folder;

  public FileOutputCommitter(Path outputPath, TaskAttemptContext context) throws IOException {
    this(outputPath, (JobContext) context);
  }

  public FileOutputCommitter(Path outputPath, JobContext context) throws IOException {
    super(outputPath, context);
    folder = outputPath == null ? null : outputPath.getFileSystem(context.getConfiguration()).makeQualified(outputPath);
  }

  public Path getOutputPath() {
    return folder;
  }

  public Path getWorkPath() throws IOException {
    return folder;
  }

  public Path getTaskAttemptPath(TaskAttemptContext context) {
    return folder;
  }

  public void setupJob(JobContext context) throws IOException {
    OutputFiles.makeFolder(context.getConfiguration(), folder);
  }

  public void commitJob(JobContext context) throws IOException {
    cleanupJob(context);
    OutputFiles.markSuccess(context.getConfiguration(), folder);
  }

  public void setupTask(TaskAttemptContext context) throws IOException {}

  public boolean needsTaskCommit(TaskAttemptContext context) throws IOException {
    return hasOutputPath();
  }

  public void commitTask(TaskAttemptContext context) throws IOException {}

  public void abortTask(TaskAttemptContext context) throws IOException {}
}
