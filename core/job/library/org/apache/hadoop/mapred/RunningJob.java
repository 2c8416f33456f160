package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** A job that was submitted. */
public interface RunningJob {
  Configuration getConfiguration();

  JobID getID();

  @Deprecated
  String getJobID();

  String getJobName();

  String getTrackingURL();

  float setupProgress() throws IOException;

  float mapProgress() throws IOException;

  float reduceProgress() throws IOException;

  float cleanupProgress() throws IOException;

  boolean isComplete() throws IOException;

  boolean isSuccessful() throws IOException;

  void waitForCompletion() throws IOException;

  int getJobState() throws IOException;

  JobStatus getJobStatus() throws IOException;

  void killJob() throws IOException;

  Counters getCounters() throws IOException;

  String getFailureInfo() throws IOException;
}
