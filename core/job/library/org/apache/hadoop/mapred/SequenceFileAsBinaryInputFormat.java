package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import shufflelab.hadoop.SequenceSplit;

/** Sequence files, with keys and values as their serialized bytes. */
public class SequenceFileAsBinaryInputFormat extends SequenceFileInputFormat<BytesWritable, BytesWritable> {
  public static class SequenceFileAsBinaryRecordReader implements RecordReader<BytesWritable, BytesWritable> {
    private final SequenceSplit records;

    public SequenceFileAsBinaryRecordReader(Configuration conf, FileSplit split) throws IOException {
      records = new SequenceSplit(conf, split.getPath(), split.getStart(), split.getLength());
    }

    public BytesWritable createKey() {
      return new BytesWritable();
    }

    public BytesWritable createValue() {
      return new BytesWritable();
    }

    public String getKeyClassName() {
      return records.in.getKeyClassName();
    }

    public String getValueClassName() {
      return records.in.getValueClassName();
    }

    public boolean next(BytesWritable key, BytesWritable value) throws IOException {
      return records.nextBytes(key, value);
    }

    public long getPos() throws IOException {
      return records.in.getPosition();
    }

    public float getProgress() throws IOException {
      return records.progress();
    }

    public void close() throws IOException {
      records.close();
    }
  }

  public RecordReader<BytesWritable, BytesWritable> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
      throws IOException {
    return new SequenceFileAsBinaryRecordReader(job, (FileSplit) split);
  }
}
