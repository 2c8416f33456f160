package org.apache.hadoop.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.FileOption.Kind;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.ReflectionUtils;

/** A folder that holds a sorted sequence file and an index of some of its keys. */
public class MapFile {
  public static final String INDEX_FILE_NAME = "index";
  public static final String DATA_FILE_NAME = "data";

  protected MapFile() {}

  public static void rename(FileSystem fs, String oldName, String newName) throws IOException {
    if (!fs.rename(new Path(oldName), new Path(newName)))
      throw new IOException("Could not rename " + oldName + " to " + newName);
  }

  public static void delete(FileSystem fs, String name) throws IOException {
    fs.delete(new Path(name), true);
  }

  /** Makes the missing index of a data file. Returns the number of records, or -1 if there is an index. */
  public static long fix(FileSystem fs, Path folder, Class<? extends Writable> keyClass,
      Class<? extends Writable> valueClass, boolean dryRun, Configuration conf) throws Exception {
    Path indexFile = new Path(folder, INDEX_FILE_NAME);
    if (fs.exists(indexFile)) return -1;
    int interval = conf.getInt(Writer.INDEX_INTERVAL, 128);
    try (SequenceFile.Reader data = new SequenceFile.Reader(fs, new Path(folder, DATA_FILE_NAME), conf);
        SequenceFile.Writer index =
            dryRun ? null : SequenceFile.createWriter(fs, conf, indexFile, keyClass, LongWritable.class)) {
      Writable key = ReflectionUtils.newInstance(keyClass, conf);
      long count = 0;
      long lastIndexed = -interval;
      for (long start = data.getPosition(); data.next(key); count++) {
        boolean canSeek = !data.isBlockCompressed() || data.syncSeen();
        if (canSeek && !dryRun && count >= lastIndexed + interval) {
          index.append(key, new LongWritable(start));
          lastIndexed = count;
        }
        start = data.getPosition();
      }

      return count;
    }
  }

  public static class Writer implements java.io.Closeable {
    private static final String INDEX_INTERVAL = "io.map.index.interval";

    private final SequenceFile.Writer data;
    private final SequenceFile.Writer index;
    private final WritableComparator comparator;
    private final WritableComparable lastKey;
    private int indexInterval;
    private long count;
    private long lastIndexed = Long.MIN_VALUE;
    private long lastIndexedPosition = -1;

    public interface Option extends SequenceFile.Writer.Option {}

    public Writer(Configuration conf, Path folder, SequenceFile.Writer.Option... options) throws IOException {
      Class keyClass = FileOption.<Class>find(options, Kind.KEY_CLASS, null);
      WritableComparator given = FileOption.<WritableComparator>find(options, Kind.COMPARATOR, null);
      if ((keyClass == null) == (given == null))
        throw new IllegalArgumentException("key class or comparator option must be set");
      comparator = given != null ? given : WritableComparator.get(keyClass, conf);
      lastKey = comparator.newKey();
      indexInterval = conf.getInt(INDEX_INTERVAL, 128);
      Option keys = keyClass(comparator.getKeyClass());
      data = SequenceFile.createWriter(conf,
          FileOption.before(options, SequenceFile.Writer.file(new Path(folder, DATA_FILE_NAME)), keys));
      index = SequenceFile.createWriter(conf,
          FileOption.before(options, SequenceFile.Writer.file(new Path(folder, INDEX_FILE_NAME)), keys,
              valueClass(LongWritable.class), compression(CompressionType.BLOCK)));
    }

    @Deprecated
    public Writer(Configuration conf, FileSystem fs, String folder, Class<? extends WritableComparable> keyClass,
        Class valueClass) throws IOException {
      this(conf, new Path(folder), keyClass(keyClass), valueClass(valueClass));
    }

    @Deprecated
    public Writer(Configuration conf, FileSystem fs, String folder, Class<? extends WritableComparable> keyClass,
        Class valueClass, CompressionType type) throws IOException {
      this(conf, fs, folder, keyClass, valueClass, type, null, null);
    }

    @Deprecated
    public Writer(Configuration conf, FileSystem fs, String folder, Class<? extends WritableComparable> keyClass,
        Class valueClass, CompressionType type, Progressable progress) throws IOException {
      this(conf, fs, folder, keyClass, valueClass, type, null, progress);
    }

    @Deprecated
    public Writer(Configuration conf, FileSystem fs, String folder, Class<? extends WritableComparable> keyClass,
        Class valueClass, CompressionType type, CompressionCodec codec, Progressable progress) throws IOException {
      this(conf, new Path(folder), keyClass(keyClass), valueClass(valueClass), compression(type, codec));
    }

    @Deprecated
    public Writer(Configuration conf, FileSystem fs, String folder, WritableComparator comparator, Class valueClass)
        throws IOException {
      this(conf, new Path(folder), comparator(comparator), valueClass(valueClass));
    }

    public static Option keyClass(Class<? extends WritableComparable> type) {
      return new FileOption(Kind.KEY_CLASS, type);
    }

    public static Option comparator(WritableComparator comparator) {
      return new FileOption(Kind.COMPARATOR, comparator);
    }

    public static SequenceFile.Writer.Option valueClass(Class<?> type) {
      return SequenceFile.Writer.valueClass(type);
    }

    public static SequenceFile.Writer.Option compression(CompressionType type) {
      return compression(type, null);
    }

    public static SequenceFile.Writer.Option compression(CompressionType type, CompressionCodec codec) {
      return SequenceFile.Writer.compression(type, codec);
    }

    public static SequenceFile.Writer.Option progressable(Progressable progress) {
      return SequenceFile.Writer.progressable(progress);
    }

    public static void setIndexInterval(Configuration conf, int interval) {
      conf.setInt(INDEX_INTERVAL, interval);
    }

    public int getIndexInterval() {
      return indexInterval;
    }

    public void setIndexInterval(int interval) {
      indexInterval = interval;
    }

    public void append(WritableComparable key, Writable value) throws IOException {
      if (count > 0 && comparator.compare(lastKey, key) > 0)
        throw new IOException("key out of order: " + key + " after " + lastKey);
      ReflectionUtils.cloneWritableInto(lastKey, key);
      long position = data.getLength();
      if (count >= lastIndexed + indexInterval && position > lastIndexedPosition) {
        index.append(key, new LongWritable(position));
        lastIndexed = count;
        lastIndexedPosition = position;
      }
      data.append(key, value);
      count++;
    }

    public void close() throws IOException {
      data.close();
      index.close();
    }
  }

  public static class Reader implements java.io.Closeable {
    private final SequenceFile.Reader data;
    private final WritableComparator comparator;
    private final long firstPosition;
    private final List<WritableComparable> indexKeys = new ArrayList<>();
    private final List<Long> indexPositions = new ArrayList<>();
    /** The key of the record that the last search stopped at. */
    private WritableComparable found;

    public interface Option extends SequenceFile.Reader.Option {}

    public Reader(Path folder, Configuration conf, SequenceFile.Reader.Option... options) throws IOException {
      data = new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(folder, DATA_FILE_NAME)));
      firstPosition = data.getPosition();
      WritableComparator given = FileOption.<WritableComparator>find(options, Kind.COMPARATOR, null);
      comparator =
          given != null ? given : WritableComparator.get(getKeyClass().asSubclass(WritableComparable.class), conf);
      Path indexFile = new Path(folder, INDEX_FILE_NAME);
      try (SequenceFile.Reader index = new SequenceFile.Reader(conf, SequenceFile.Reader.file(indexFile))) {
        LongWritable position = new LongWritable();
        for (WritableComparable key = comparator.newKey(); index.next(key, position); key = comparator.newKey()) {
          indexKeys.add(key);
          indexPositions.add(position.get());
        }
      }
    }

    @Deprecated
    public Reader(FileSystem fs, String folder, Configuration conf) throws IOException {
      this(new Path(folder), conf);
    }

    @Deprecated
    public Reader(FileSystem fs, String folder, WritableComparator comparator, Configuration conf) throws IOException {
      this(new Path(folder), conf, comparator(comparator));
    }

    public static Option comparator(WritableComparator comparator) {
      return new FileOption(Kind.COMPARATOR, comparator);
    }

    public Class<?> getKeyClass() {
      return data.getKeyClass();
    }

    public Class<?> getValueClass() {
      return data.getValueClass();
    }

    public void reset() throws IOException {
      data.seek(firstPosition);
    }

    public boolean next(WritableComparable key, Writable value) throws IOException {
      return data.next(key, value);
    }

    public WritableComparable midKey() throws IOException {
      return indexKeys.isEmpty() ? null : indexKeys.get((indexKeys.size() - 1) / 2);
    }

    public void finalKey(WritableComparable key) throws IOException {
      long position = data.getPosition();
      seekIndexed(indexKeys.size() - 1);
      while (data.next(key)) continue;
      data.seek(position);
    }

    /** Moves past the key, or else past the first one after it. */
    public boolean seek(WritableComparable key) throws IOException {
      return search(key, false) && comparator.compare(key, found) == 0;
    }

    public Writable get(WritableComparable key, Writable value) throws IOException {
      if (!seek(key)) return null;
      data.getCurrentValue(value);
      return value;
    }

    public WritableComparable getClosest(WritableComparable key, Writable value) throws IOException {
      return getClosest(key, value, false);
    }

    public WritableComparable getClosest(WritableComparable key, Writable value, boolean before) throws IOException {
      if (!search(key, before)) return null;
      data.getCurrentValue(value);
      return found;
    }

    public void close() throws IOException {
      data.close();
    }

    private void seekIndexed(int entry) throws IOException {
      data.seek(entry < 0 ? firstPosition : indexPositions.get(entry));
    }

    /** Stops at the key, or else at its neighbour; false if it has none on that side. */
    private boolean search(WritableComparable key, boolean before) throws IOException {
      int entry = Collections.binarySearch(indexKeys, key, (a, b) -> comparator.compare(a, b));
      if (entry < 0) entry = -entry - 2;
      seekIndexed(entry);
      found = comparator.newKey();
      int smaller = 0;
      for (; data.next(found); smaller++) {
        int order = comparator.compare(key, found);
        if (order == 0 || order < 0 && !before) return true;
        if (order < 0) break;
      }
      if (!before) return false;
      seekIndexed(entry);
      for (int i = 0; i < smaller; i++) data.next(found);
      return smaller > 0;
    }
  }
}
