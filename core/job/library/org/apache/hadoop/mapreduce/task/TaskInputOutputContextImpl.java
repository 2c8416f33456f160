package org.apache.hadoop.mapreduce.task;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** A task's context that writes to a record writer, for programs that run a mapper themselves. */
public abstract class TaskInputOutputContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    extends TaskAttemptContextImpl implements TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  private final RecordWriter<KEYOUT, VALUEOUT> writer;
  private final OutputCommitter committer;

  public TaskInputOutputContextImpl(Configuration conf, TaskAttemptID taskId, RecordWriter<KEYOUT, VALUEOUT> writer,
      OutputCommitter committer, StatusReporter reporter) {
    super(conf, taskId, reporter);
    this.writer = writer;
    this.committer = committer;
  }

  public void write(KEYOUT key, VALUEOUT value) throws IOException, InterruptedException {
    writer.write(key, value);
  }

  public OutputCommitter getOutputCommitter() {
    return committer;
  }
}
