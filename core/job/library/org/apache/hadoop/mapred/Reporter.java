package org.apache.hadoop.mapred;

import org.apache.hadoop.util.Progressable;

/** Takes a task's counters and status. */
public interface Reporter extends Progressable {
  Reporter NULL = new Reporter() {
    public void setStatus(String status) {}

    public void progress() {}

    public Counters.Counter getCounter(Enum<?> name) {
      return null;
    }

    public Counters.Counter getCounter(String group, String name) {
      return null;
    }

    public void incrCounter(Enum<?> key, long amount) {}

    public void incrCounter(String group, String counter, long amount) {}

    public InputSplit getInputSplit() {
      throw new UnsupportedOperationException("NULL reporter has no input");
    }

    public float getProgress() {
      return 0;
    }
  };

  void setStatus(String status);

  Counters.Counter getCounter(Enum<?> name);

  Counters.Counter getCounter(String group, String name);

  void incrCounter(Enum<?> key, long amount);

  void incrCounter(String group, String counter, long amount);

  InputSplit getInputSplit() throws UnsupportedOperationException;

  float getProgress();
}
