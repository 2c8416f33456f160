package org.apache.hadoop.mapreduce;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** Where jobs run: here, whatever the configuration names. */
public class Cluster {
  private final Configuration conf;

  public Cluster(Configuration conf) throws IOException {
    this.conf = conf;
  }

  public FileSystem getFileSystem() throws IOException, InterruptedException {
    return FileSystem.get(conf);
  }

  /** In local mode each Cluster is a new one, which has run no job. */
  public Job getJob(JobID id) throws IOException, InterruptedException {
    return null;
  }

  public void close() throws IOException {}
}
