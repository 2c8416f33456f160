package shufflelab.job;

import java.util.Iterator;
import org.apache.hadoop.io.RawComparator;

/** A reducer's or combiner's input, and the one iterator over its values. The engine sets the fields. */
class Groups implements Iterable<Object>, Iterator<Object> {
  Object key;
  Object value;
  private boolean hasNext;

  Groups(RawComparator<?> grouping, boolean oldApi) {
    open(grouping, oldApi);
  }

  static Groups of(Object reducer, RawComparator<?> grouping, boolean oldApi) {
    return TaskHost.isObserved() ? new ObservedGroups(reducer, grouping, oldApi) : new Groups(grouping, oldApi);
  }

  public Iterator<Object> iterator() {
    return this;
  }

  public boolean hasNext() {
    return hasNext;
  }

  public native Object next();

  public void remove() {
    throw new UnsupportedOperationException("remove not implemented");
  }

  native boolean nextKey();

  /** Only in the new API. */
  native boolean nextRecord();

  private native void open(RawComparator<?> grouping, boolean oldApi);
}
