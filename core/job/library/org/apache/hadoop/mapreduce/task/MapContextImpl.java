package org.apache.hadoop.mapreduce.task;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptID;

/** A mapper's context over a record reader and writer, for programs that run a mapper themselves. */
public class MapContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    extends TaskInputOutputContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    implements MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
  private final RecordReader<KEYIN, VALUEIN> records;
  private final InputSplit split;

  public MapContextImpl(Configuration conf, TaskAttemptID taskId, RecordReader<KEYIN, VALUEIN> reader,
      RecordWriter<KEYOUT, VALUEOUT> writer, OutputCommitter committer, StatusReporter reporter, InputSplit split) {
    super(conf, taskId, writer, committer, reporter);
    this.records = reader;
    this.split = split;
  }

  public InputSplit getInputSplit() {
    return split;
  }

  public boolean nextKeyValue() throws IOException, InterruptedException {
    return records.nextKeyValue();
  }

  public KEYIN getCurrentKey() throws IOException, InterruptedException {
    return records.getCurrentKey();
  }

  public VALUEIN getCurrentValue() throws IOException, InterruptedException {
    return records.getCurrentValue();
  }
}
