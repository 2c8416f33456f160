package shufflelab.job;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** The part of a mapper's or reducer's context that only asks the task. */
interface AttemptView extends TaskInputOutputContext<Object, Object, Object, Object> {
  Attempt attempt();

  default Configuration getConfiguration() {
    return attempt().getConfiguration();
  }

  default JobID getJobID() {
    return attempt().getJobID();
  }

  default TaskAttemptID getTaskAttemptID() {
    return attempt().getTaskAttemptID();
  }

  default void setStatus(String status) {
    attempt().setStatus(status);
  }

  default String getStatus() {
    return attempt().getStatus();
  }

  default void progress() {}

  default float getProgress() {
    return attempt().getProgress();
  }

  default Counter getCounter(Enum<?> name) {
    return attempt().getCounter(name);
  }

  default Counter getCounter(String group, String name) {
    return attempt().getCounter(group, name);
  }

  default OutputCommitter getOutputCommitter() {
    return attempt().committer;
  }
}
