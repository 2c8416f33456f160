package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Progressable;
import shufflelab.hadoop.Settings;
import shufflelab.job.Compression;
import shufflelab.job.OutputFiles;
import shufflelab.time.Digits;

/** Writes a job's output as files in one folder. */
public abstract class FileOutputFormat<K, V> implements OutputFormat<K, V> {
  @Deprecated
  public enum Counter { BYTES_WRITTEN }

  public static void setOutputPath(JobConf conf, Path folder) {
    conf.set(OutputFiles.FOLDER, new Path(conf.getWorkingDirectory(), folder).toString());
  }

  public static Path getOutputPath(JobConf conf) {
    return OutputFiles.folder(conf);
  }

  public static void setWorkOutputPath(JobConf conf, Path folder) {
    conf.set(MRJobConfig.TASK_OUTPUT_DIR, new Path(conf.getWorkingDirectory(), folder).toString());
  }

  public static Path getWorkOutputPath(JobConf conf) {
    return Settings.path(conf, MRJobConfig.TASK_OUTPUT_DIR);
  }

  public static void setCompressOutput(JobConf conf, boolean compress) {
    conf.setBoolean(OutputFiles.COMPRESS, compress);
  }

  public static boolean getCompressOutput(JobConf conf) {
    return conf.getBoolean(OutputFiles.COMPRESS, false);
  }

  public static void setOutputCompressorClass(JobConf conf, Class<? extends CompressionCodec> codec) {
    setCompressOutput(conf, true);
    conf.setClass(OutputFiles.CODEC, codec, CompressionCodec.class);
  }

  public static Class<? extends CompressionCodec> getOutputCompressorClass(JobConf conf,
      Class<? extends CompressionCodec> otherwise) {
    return Compression.codecClass(conf, OutputFiles.CODEC, otherwise);
  }

  public static Path getTaskOutputPath(JobConf conf, String name) throws IOException {
    Path folder = getOutputPath(conf);
    if (folder == null) throw new IOException("Undefined job output-path");
    return new Path(folder, name);
  }

  public static String getUniqueName(JobConf conf, String name) {
    int partition = conf.getInt(MRJobConfig.TASK_PARTITION, -1);
    if (partition == -1) throw new IllegalArgumentException("This method can only be called from within a Job");
    return name + (conf.getBoolean(MRJobConfig.TASK_ISMAP, true) ? "-m-" : "-r-") + Digits.padded(partition, 5);
  }

  public static Path getPathForCustomFile(JobConf conf, String name) {
    return new Path(getWorkOutputPath(conf), getUniqueName(conf, name));
  }

  public abstract RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name,
      Progressable progress) throws IOException;

  public void checkOutputSpecs(FileSystem ignored, JobConf job)
      throws FileAlreadyExistsException, InvalidJobConfException, IOException {
    Path folder = getOutputPath(job);
    if (folder == null) {
      if (job.getNumReduceTasks() == 0) return;
      throw new InvalidJobConfException("Output directory not set in JobConf.");
    }
    folder = folder.getFileSystem(job).makeQualified(folder);
    setOutputPath(job, folder);
    OutputFiles.requireAbsent(job, folder);
  }
}
