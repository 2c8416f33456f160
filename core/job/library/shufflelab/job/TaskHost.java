package shufflelab.job;

import java.io.IOException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;

/** The engine, as a task sees it. */
final class TaskHost {
  /** What collect() answers. */
  static final int TAKEN = 0;
  static final int TAKEN_AND_FULL = 1;

  /** What advance() answers. */
  static final int COMBINE = 2;
  static final int DONE = 3;
  static final int MERGE = 4;

  private TaskHost() {}

  /** Takes and returns what the record reader answered. */
  static native boolean countInput(boolean found);

  /** Returns the value. */
  static native Object sawInput(Object key, Object value);

  static native void countOutput(Object key, Object value);

  static native float progress();

  static native boolean isObserved();

  /** Adds to a counter of the framework's group, and returns its value. */
  static native long addToFrameworkCounter(String name, long amount);

  static native void reportCounter(String group, String name, String groupLabel, String label, long value);

  /** Comes before all that follows. */
  static native void openShuffle(Class<?> key, Class<?> value, RawComparator<?> order, JobConf conf);

  static native void openCollector(int bufferBytes, float spillPercent, int mergeFactor, boolean hasCombiner,
      int fewestSpillsToCombine);

  static native void setPartitioner(Object partitioner, boolean oldApi);

  /** Takes no record while a spill is under way. */
  static native int collect(Object key, Object value) throws IOException;

  static native void closeCollector();

  /** Sorts, spills or merges for a while. */
  static native int advance();

  static native void replaceComparator(RawComparator<?> order);

  static native void collectCombined(Object key, Object value) throws IOException;

  /** Merges a reducer's input for a while; true once that is complete. */
  static native boolean merge();

  /** These are a reducer's input, or a map's output once that is complete. */
  static native int segmentCount();

  /** Empty at the segment's end. */
  static native byte[] segmentPiece(int segment, int offset);
}
