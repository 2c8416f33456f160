package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.util.Progressable;
import shufflelab.hadoop.SequenceOutput;

/** Writes sequence files from keys and values that are already serialized. */
public class SequenceFileAsBinaryOutputFormat extends SequenceFileOutputFormat<BytesWritable, BytesWritable> {
  public static void setSequenceFileOutputKeyClass(JobConf conf, Class<?> theClass) {
    conf.setClass(SequenceOutput.KEY_CLASS, theClass, Object.class);
  }

  public static void setSequenceFileOutputValueClass(JobConf conf, Class<?> theClass) {
    conf.setClass(SequenceOutput.VALUE_CLASS, theClass, Object.class);
  }

  public static Class<? extends WritableComparable> getSequenceFileOutputKeyClass(JobConf conf) {
    return conf.getClass(SequenceOutput.KEY_CLASS, conf.getOutputKeyClass()).asSubclass(WritableComparable.class);
  }

  public static Class<? extends Writable> getSequenceFileOutputValueClass(JobConf conf) {
    return conf.getClass(SequenceOutput.VALUE_CLASS, conf.getOutputValueClass()).asSubclass(Writable.class);
  }

  public RecordWriter<BytesWritable, BytesWritable> getRecordWriter(
      FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
    SequenceFile.Writer out = new SequenceOutput(job).sequenceFile(
        getTaskOutputPath(job, name), getSequenceFileOutputKeyClass(job), getSequenceFileOutputValueClass(job));
    return new RecordWriter<BytesWritable, BytesWritable>() {
      public void write(BytesWritable key, BytesWritable value) throws IOException {
        SequenceOutput.appendBytes(out, key, value);
      }

      public void close(Reporter reporter) throws IOException {
        out.close();
      }
    };
  }

  public void checkOutputSpecs(FileSystem ignored, JobConf job) throws IOException {
    super.checkOutputSpecs(ignored, job);
    new SequenceOutput(job).checkTakesBytes();
  }
}
