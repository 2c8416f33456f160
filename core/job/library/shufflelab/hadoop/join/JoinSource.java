package shufflelab.hadoop.join;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.Closeable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;

/** Sorted records that a join takes key by key: a table, or another join. */
public abstract class JoinSource implements Closeable {
  /** The next key, or null after the last. */
  abstract WritableComparable head();

  /** Moves past the key, which is the head, and returns copies of its values. */
  abstract List<Writable> take(WritableComparable key) throws IOException, InterruptedException;

  /** An object that this source's values can be copied into. */
  public abstract Writable createValue();

  public abstract WritableComparable createKey();

  public abstract float progress() throws IOException, InterruptedException;
}
