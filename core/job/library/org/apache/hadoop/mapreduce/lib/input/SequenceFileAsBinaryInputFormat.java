package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.SequenceSplit;

/** Sequence files, with keys and values as their serialized bytes. */
public class SequenceFileAsBinaryInputFormat extends SequenceFileInputFormat<BytesWritable, BytesWritable> {
  public static class SequenceFileAsBinaryRecordReader extends RecordReader<BytesWritable, BytesWritable> {
    private final BytesWritable key = new BytesWritable();
    private final BytesWritable value = new BytesWritable();
    private SequenceSplit records;

    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
      FileSplit file = (FileSplit) split;
      records = new SequenceSplit(context.getConfiguration(), file.getPath(), file.getStart(), file.getLength());
    }

    public boolean nextKeyValue() throws IOException, InterruptedException {
      return records.nextBytes(key, value);
    }

    public BytesWritable getCurrentKey() throws IOException, InterruptedException {
      return key;
    }

    public BytesWritable getCurrentValue() throws IOException, InterruptedException {
      return value;
    }

    public String getKeyClassName() {
      return records.in.getKeyClassName();
    }

    public String getValueClassName() {
      return records.in.getValueClassName();
    }

    public float getProgress() throws IOException, InterruptedException {
      return records.progress();
    }

    public void close() throws IOException {
      if (records != null) records.close();
    }
  }

  public RecordReader<BytesWritable, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext context)
      throws IOException {
    return new SequenceFileAsBinaryRecordReader();
  }
}
