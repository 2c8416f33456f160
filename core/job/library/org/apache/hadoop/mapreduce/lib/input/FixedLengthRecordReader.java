package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.SplitProgress;

/** Reads the records of equal length that start in a split. The key is the record's offset. */
public class FixedLengthRecordReader extends RecordReader<LongWritable, BytesWritable> {
  private final int recordLength;
  private InputStream in;
  private long start;
  private long end;
  private long position;
  private boolean compressed;
  private LongWritable key;
  private BytesWritable value;

  public FixedLengthRecordReader(int recordLength) {
    this.recordLength = recordLength;
  }

  public void initialize(InputSplit genericSplit, TaskAttemptContext context) throws IOException {
    FileSplit split = (FileSplit) genericSplit;
    initialize(context.getConfiguration(), split.getStart(), split.getLength(), split.getPath());
  }

  public void initialize(Configuration job, long splitStart, long splitLength, Path file) throws IOException {
    start = splitStart;
    end = splitStart + splitLength;
    position = (start + recordLength - 1) / recordLength * recordLength;
    FSDataInputStream raw = file.getFileSystem(job).open(file);
    CompressionCodec codec = new CompressionCodecFactory(job).getCodec(file);
    compressed = codec != null;
    if (!compressed && position < end) raw.seek(position);
    in = compressed ? codec.createInputStream(raw) : raw;
  }

  public boolean nextKeyValue() throws IOException {
    if (key == null) {
      key = new LongWritable();
      value = new BytesWritable(new byte[recordLength]);
    }
    value.setSize(recordLength);
    if (!compressed && position >= end) return false;
    key.set(position);
    int size = in.readNBytes(value.getBytes(), 0, recordLength);
    position += size;
    if (size == 0 || size == recordLength) return size > 0;
    throw new IOException("Partial record(length = " + size + ") found at the end of split.");
  }

  public LongWritable getCurrentKey() {
    return key;
  }

  public BytesWritable getCurrentValue() {
    return value;
  }

  public float getProgress() throws IOException {
    return SplitProgress.of(start, position, end);
  }

  public long getPos() {
    return position;
  }

  public void close() throws IOException {
    if (in != null) in.close();
  }
}
