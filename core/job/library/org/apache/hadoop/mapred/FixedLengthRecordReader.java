package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;

/** Reads the records of equal length that start in a split. The key is the record's offset. */
public class FixedLengthRecordReader implements RecordReader<LongWritable, BytesWritable> {
  private final org.apache.hadoop.mapreduce.lib.input.FixedLengthRecordReader records;
  private final int recordLength;

  public FixedLengthRecordReader(Configuration job, FileSplit split, int recordLength) throws IOException {
    this.recordLength = recordLength;
    records = new org.apache.hadoop.mapreduce.lib.input.FixedLengthRecordReader(recordLength);
    records.initialize(job, split.getStart(), split.getLength(), split.getPath());
  }

  public LongWritable createKey() {
    return new LongWritable();
  }

  public BytesWritable createValue() {
    return new BytesWritable(new byte[recordLength]);
  }

  public boolean next(LongWritable key, BytesWritable value) throws IOException {
    if (!records.nextKeyValue()) return false;
    key.set(records.getCurrentKey().get());
    value.set(records.getCurrentValue());
    return true;
  }

  public float getProgress() throws IOException {
    return records.getProgress();
  }

  public long getPos() throws IOException {
    return records.getPos();
  }

  public void close() throws IOException {
    records.close();
  }
}
