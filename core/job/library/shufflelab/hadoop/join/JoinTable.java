package shufflelab.hadoop.join;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.ReflectionUtils;

/** The records of one split, read one ahead. */
public abstract class JoinTable extends JoinSource {
  protected WritableComparable key;
  protected Writable value;
  private WritableComparator order;
  private Configuration conf;
  private Class<?> keyClass;
  private Class<?> valueClass;
  private boolean more;

  /** Sets key and value to the next record. */
  protected abstract boolean read() throws IOException, InterruptedException;

  void start(Configuration conf) throws IOException, InterruptedException {
    this.conf = conf;
    more = read();
    keyClass = key == null ? null : key.getClass();
    valueClass = value == null ? NullWritable.class : value.getClass();
    if (keyClass != null) order = Join.orderOf(keyClass, conf);
  }

  WritableComparable head() {
    return more ? key : null;
  }

  List<Writable> take(WritableComparable wanted) throws IOException, InterruptedException {
    List<Writable> values = new ArrayList<>();
    do {
      values.add(WritableUtils.clone(value, conf));
      more = read();
    } while (more && order.compare(wanted, key) == 0);
    return values;
  }

  public Writable createValue() {
    return (Writable) ReflectionUtils.newInstance(valueClass, conf);
  }

  /** Null for an empty table of the new API, whose reader tells its classes only by its records. */
  public WritableComparable createKey() {
    return keyClass == null ? null : (WritableComparable) ReflectionUtils.newInstance(keyClass, conf);
  }
}
