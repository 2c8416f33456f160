package shufflelab.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** A task's context that leaves all it does not override to another. */
public interface ForwardingContext<KI, VI, KO, VO> extends TaskInputOutputContext<KI, VI, KO, VO> {
  TaskInputOutputContext<KI, VI, KO, VO> target();

  default boolean nextKeyValue() throws IOException, InterruptedException {
    return target().nextKeyValue();
  }

  default KI getCurrentKey() throws IOException, InterruptedException {
    return target().getCurrentKey();
  }

  default VI getCurrentValue() throws IOException, InterruptedException {
    return target().getCurrentValue();
  }

  default void write(KO key, VO value) throws IOException, InterruptedException {
    target().write(key, value);
  }

  default OutputCommitter getOutputCommitter() {
    return target().getOutputCommitter();
  }

  default Configuration getConfiguration() {
    return target().getConfiguration();
  }

  default JobID getJobID() {
    return target().getJobID();
  }

  default TaskAttemptID getTaskAttemptID() {
    return target().getTaskAttemptID();
  }

  default void setStatus(String message) {
    target().setStatus(message);
  }

  default String getStatus() {
    return target().getStatus();
  }

  default void progress() {
    target().progress();
  }

  default float getProgress() {
    return target().getProgress();
  }

  default Counter getCounter(Enum<?> name) {
    return target().getCounter(name);
  }

  default Counter getCounter(String group, String name) {
    return target().getCounter(group, name);
  }
}
