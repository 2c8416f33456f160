package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapred.InvalidJobConfException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import shufflelab.job.Compression;
import shufflelab.job.OutputFiles;
import shufflelab.time.Digits;

/** Writes a job's output as files in one folder. */
public abstract class FileOutputFormat<K, V> extends OutputFormat<K, V> {
  protected static final String BASE_OUTPUT_NAME = "mapreduce.output.basename";
  protected static final String PART = "part";
  public static final String COMPRESS = OutputFiles.COMPRESS;
  public static final String COMPRESS_CODEC = OutputFiles.CODEC;
  public static final String COMPRESS_TYPE = "mapreduce.output.fileoutputformat.compress.type";
  public static final String OUTDIR = OutputFiles.FOLDER;

  @Deprecated
  public enum Counter { BYTES_WRITTEN }

  private OutputCommitter committer;

  public static void setOutputPath(Job job, Path folder) {
    try {
      job.getConfiguration().set(OUTDIR, folder.getFileSystem(job.getConfiguration()).makeQualified(folder).toString());
    } catch (IOException e) {
      throw new RuntimeException(e);
    }
  }

  public static Path getOutputPath(JobContext job) {
    return OutputFiles.folder(job.getConfiguration());
  }

  public static void setCompressOutput(Job job, boolean compress) {
    job.getConfiguration().setBoolean(COMPRESS, compress);
  }

  public static boolean getCompressOutput(JobContext job) {
    return job.getConfiguration().getBoolean(COMPRESS, false);
  }

  public static void setOutputCompressorClass(Job job, Class<? extends CompressionCodec> codec) {
    setCompressOutput(job, true);
    job.getConfiguration().setClass(COMPRESS_CODEC, codec, CompressionCodec.class);
  }

  public static Class<? extends CompressionCodec> getOutputCompressorClass(JobContext job,
      Class<? extends CompressionCodec> otherwise) {
    return Compression.codecClass(job.getConfiguration(), COMPRESS_CODEC, otherwise);
  }

  public static Path getWorkOutputPath(TaskInputOutputContext<?, ?, ?, ?> context)
      throws IOException, InterruptedException {
    return ((PathOutputCommitter) context.getOutputCommitter()).getWorkPath();
  }

  public static Path getPathForWorkFile(TaskInputOutputContext<?, ?, ?, ?> context, String name, String extension)
      throws IOException, InterruptedException {
    return new Path(getWorkOutputPath(context), getUniqueFile(context, name, extension));
  }

  public static String getUniqueFile(TaskAttemptContext context, String name, String extension) {
    TaskID task = context.getTaskAttemptID().getTaskID();
    char kind = TaskID.getRepresentingCharacter(task.getTaskType());
    return name + "-" + kind + "-" + Digits.padded(task.getId(), 5) + extension;
  }

  protected static String getOutputName(JobContext job) {
    return job.getConfiguration().get(BASE_OUTPUT_NAME, PART);
  }

  protected static void setOutputName(JobContext job, String name) {
    job.getConfiguration().set(BASE_OUTPUT_NAME, name);
  }

  public abstract RecordWriter<K, V> getRecordWriter(TaskAttemptContext context)
      throws IOException, InterruptedException;

  public void checkOutputSpecs(JobContext job) throws FileAlreadyExistsException, IOException {
    Path folder = getOutputPath(job);
    if (folder == null) throw new InvalidJobConfException("Output directory not set.");
    OutputFiles.requireAbsent(job.getConfiguration(), folder);
  }

  public Path getDefaultWorkFile(TaskAttemptContext context, String extension) throws IOException {
    Path folder = ((PathOutputCommitter) getOutputCommitter(context)).getWorkPath();
    return new Path(folder, getUniqueFile(context, getOutputName(context), extension));
  }

  public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
    if (committer == null) committer = new FileOutputCommitter(getOutputPath(context), context);
    return committer;
  }
}
