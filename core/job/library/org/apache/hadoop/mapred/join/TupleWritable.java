package org.apache.hadoop.mapred.join;

import java.io.IOException;
import java.util.BitSet;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/** The values of one key in a join, with a place for each source. */
public class TupleWritable extends org.apache.hadoop.mapreduce.lib.join.TupleWritable {
  public TupleWritable() {}

  public TupleWritable(Writable[] values) {
    super(values);
  }

  TupleWritable(Writable[] values, BitSet written) {
    super(values, written);
  }

  /** Unlike readFields, keeps the objects in the places, and what the unset ones hold. */
  void fillFrom(TupleWritable row) throws IOException {
    for (int i = 0; i < size(); i++) {
      written.set(i, row.has(i));
      if (has(i)) WritableUtils.cloneInto(get(i), row.get(i));
    }
  }
}
