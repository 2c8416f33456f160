package org.apache.hadoop.mapred;

/** Names a job. */
public class JobID extends org.apache.hadoop.mapreduce.JobID {
  public JobID(String jtIdentifier, int id) {
    super(jtIdentifier, id);
  }

  public JobID() {}

  public static JobID downgrade(org.apache.hadoop.mapreduce.JobID id) {
    return id instanceof JobID ? (JobID) id : new JobID(id.getJtIdentifier(), id.getId());
  }

  public static JobID forName(String text) throws IllegalArgumentException {
    return (JobID) org.apache.hadoop.mapreduce.JobID.forName(text);
  }
}
