package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflelab.hadoop.SequenceOutput;

/** Writes map files, in which a key can be looked up. */
public class MapFileOutputFormat extends FileOutputFormat<WritableComparable<?>, Writable> {
  public RecordWriter<WritableComparable<?>, Writable> getRecordWriter(TaskAttemptContext context) throws IOException {
    MapFile.Writer out =
        new SequenceOutput(context.getConfiguration())
            .mapFile(getDefaultWorkFile(context, ""), context.getOutputKeyClass(), context.getOutputValueClass());
    return new RecordWriter<WritableComparable<?>, Writable>() {
      public void write(WritableComparable<?> key, Writable value) throws IOException {
        out.append(key, value);
      }

      public void close(TaskAttemptContext context) throws IOException {
        out.close();
      }
    };
  }

  public static MapFile.Reader[] getReaders(Path dir, Configuration conf) throws IOException {
    PathFilter visible = path -> !path.getName().startsWith("_") && !path.getName().startsWith(".");
    return SequenceOutput.mapReaders(SequenceOutput.parts(dir.getFileSystem(conf), dir, visible), conf);
  }

  public static <K extends WritableComparable<?>, V extends Writable> Writable getEntry(
      MapFile.Reader[] readers, Partitioner<K, V> partitioner, K key, V value) throws IOException {
    return readers[readers.length <= 1 ? 0 : partitioner.getPartition(key, value, readers.length)].get(key, value);
  }
}
