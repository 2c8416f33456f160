package org.apache.hadoop.mapreduce.lib.output;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.SequenceOutput;

/** Writes sequence files from keys and values that are already serialized. */
public class SequenceFileAsBinaryOutputFormat extends SequenceFileOutputFormat<BytesWritable, BytesWritable> {
  public static String KEY_CLASS = SequenceOutput.KEY_CLASS;
  public static String VALUE_CLASS = SequenceOutput.VALUE_CLASS;

  public static class WritableValueBytes implements SequenceFile.ValueBytes {
    private BytesWritable value;

    public WritableValueBytes() {}

    public WritableValueBytes(BytesWritable value) {
      this.value = value;
    }

    public void reset(BytesWritable value) {
      this.value = value;
    }

    public void writeUncompressedBytes(DataOutputStream out) throws IOException {
      out.write(value.getBytes(), 0, value.getLength());
    }

    public void writeCompressedBytes(DataOutputStream out) throws IOException {
      throw new UnsupportedOperationException("WritableValueBytes doesn't support RECORD compression");
    }

    public int getSize() {
      return value.getLength();
    }
  }

  public static void setSequenceFileOutputKeyClass(Job job, Class<?> theClass) {
    job.getConfiguration().setClass(KEY_CLASS, theClass, Object.class);
  }

  public static void setSequenceFileOutputValueClass(Job job, Class<?> theClass) {
    job.getConfiguration().setClass(VALUE_CLASS, theClass, Object.class);
  }

  public static Class<? extends WritableComparable> getSequenceFileOutputKeyClass(JobContext job) {
    return job.getConfiguration().getClass(KEY_CLASS, job.getOutputKeyClass()).asSubclass(WritableComparable.class);
  }

  public static Class<? extends Writable> getSequenceFileOutputValueClass(JobContext job) {
    return job.getConfiguration().getClass(VALUE_CLASS, job.getOutputValueClass()).asSubclass(Writable.class);
  }

  public RecordWriter<BytesWritable, BytesWritable> getRecordWriter(TaskAttemptContext context) throws IOException {
    SequenceFile.Writer out =
        getSequenceWriter(context, getSequenceFileOutputKeyClass(context), getSequenceFileOutputValueClass(context));
    return new RecordWriter<BytesWritable, BytesWritable>() {
      public void write(BytesWritable key, BytesWritable value) throws IOException {
        SequenceOutput.appendBytes(out, key, value);
      }

      public void close(TaskAttemptContext context) throws IOException {
        out.close();
      }
    };
  }

  public void checkOutputSpecs(JobContext job) throws IOException {
    super.checkOutputSpecs(job);
    new SequenceOutput(job.getConfiguration()).checkTakesBytes();
  }
}
