package shufflelab.hadoop;

import java.io.IOException;
import org.apache.hadoop.mapreduce.RecordReader;

/** A record reader that leaves the reading to another. */
public abstract class ForwardingReader<K, V> extends RecordReader<K, V> {
  protected final RecordReader<K, V> target;

  protected ForwardingReader(RecordReader<K, V> target) {
    this.target = target;
  }

  public boolean nextKeyValue() throws IOException, InterruptedException {
    return target.nextKeyValue();
  }

  public K getCurrentKey() throws IOException, InterruptedException {
    return target.getCurrentKey();
  }

  public V getCurrentValue() throws IOException, InterruptedException {
    return target.getCurrentValue();
  }

  public float getProgress() throws IOException, InterruptedException {
    return target.getProgress();
  }

  public void close() throws IOException {
    target.close();
  }
}
