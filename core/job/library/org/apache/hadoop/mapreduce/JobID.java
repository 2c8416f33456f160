package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import shufflelab.time.Digits;

/** Names a job, as in "job_local1_0001". */
public class JobID extends ID {
  public static final String JOB = "job";
  public static final String JOBID_REGEX = "job_[0-9]+_[0-9]+";

  private String jtIdentifier;

  public JobID(String jtIdentifier, int id) {
    super(id);
    this.jtIdentifier = jtIdentifier;
  }

  public JobID() {
    this("", 0);
  }

  public static JobID forName(String text) throws IllegalArgumentException {
    if (text == null) return null;
    try {
      String[] parts = parts(text, JOB, 3);
      return new org.apache.hadoop.mapred.JobID(parts[1], Integer.parseInt(parts[2]));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("JobId string : " + text + " is not properly formed");
    }
  }

  public String getJtIdentifier() {
    return jtIdentifier;
  }

  public int compareTo(ID other) {
    int order = jtIdentifier.compareTo(((JobID) other).jtIdentifier);
    return order != 0 ? order : super.compareTo(other);
  }

  public int hashCode() {
    return new Text(jtIdentifier).hashCode() + id;
  }

  public StringBuilder appendTo(StringBuilder builder) {
    return builder.append("_" + jtIdentifier + "_" + Digits.padded(id, 4));
  }

  public String toString() {
    return appendTo(new StringBuilder(JOB)).toString();
  }

  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    jtIdentifier = Text.readString(in);
  }

  public void write(DataOutput out) throws IOException {
    super.write(out);
    Text.writeString(out, jtIdentifier);
  }
}
