package org.apache.hadoop.mapred;

/** The one machine of local mode. */
public class ClusterStatus {
  ClusterStatus() {}

  public int getTaskTrackers() {
    return 1;
  }

  public int getBlacklistedTrackers() {
    return 0;
  }

  public int getMapTasks() {
    return 0;
  }

  public int getReduceTasks() {
    return 0;
  }

  public int getMaxMapTasks() {
    return 1;
  }

  public int getMaxReduceTasks() {
    return 1;
  }
}
