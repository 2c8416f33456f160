package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.ChainLinks;
import shufflelab.lang.Threads;

/** Carries copies of records from one link of a chain to the next. */
final class Pipe {
  // Enough to make switches between the links' threads rare.
  private static final int BATCH = 256;

  private final ChainLinks.Link source;
  private final DataOutputBuffer bytes = new DataOutputBuffer();
  private final DataInputBuffer reader = new DataInputBuffer();
  private List<Object> filling = new ArrayList<>();
  private List<Object> handedOver;
  private List<Object> draining = List.of();
  private int drained;
  private boolean finished;
  private boolean abandoned;
  private boolean broken;
  Object key;
  Object value;

  Pipe(ChainLinks.Link source) {
    this.source = source;
  }

  void write(Object key, Object value) throws IOException, InterruptedException {
    filling.add(copy(key, source.output().key()));
    filling.add(copy(value, source.output().value()));
    if (filling.size() == 2 * BATCH) handOver(false);
  }

  /** The writer has no more records. */
  void finish() throws InterruptedException {
    handOver(true);
  }

  /** The reader wants no more records. */
  void abandon() {
    abandoned = true;
  }

  /** A link has failed, so both ends stop. */
  void breakOff() {
    broken = true;
  }

  boolean next() throws InterruptedException {
    while (drained == draining.size()) {
      if (!takeOver()) return false;
    }
    key = draining.get(drained++);
    value = draining.get(drained++);
    return true;
  }

  private void handOver(boolean last) throws InterruptedException {
    Threads.await(() -> handedOver == null || abandoned || broken);
    if (broken) throw new InterruptedException();
    handedOver = filling;
    filling = new ArrayList<>();
    finished = last;
  }

  private boolean takeOver() throws InterruptedException {
    Threads.await(() -> handedOver != null || finished || broken);
    if (broken) throw new InterruptedException();
    if (handedOver == null) return false;
    draining = handedOver;
    drained = 0;
    handedOver = null;
    return true;
  }

  private Object copy(Object original, Class<?> declared) throws IOException {
    Writable copy = (Writable) ReflectionUtils.newInstance(declared, source.conf());
    bytes.reset();
    ((Writable) original).write(bytes);
    reader.reset(bytes.getData(), bytes.getLength());
    copy.readFields(reader);
    return copy;
  }
}
