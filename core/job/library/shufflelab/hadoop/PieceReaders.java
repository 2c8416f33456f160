package shufflelab.hadoop;

import java.lang.reflect.Constructor;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/** Makes the reader for one piece of a combined split, by the constructor that Hadoop prescribes. */
public final class PieceReaders {
  private PieceReaders() {}

  public static <T> Constructor<T> constructor(Class<T> reader, Class<?>... parameters) {
    try {
      Constructor<T> constructor = reader.getDeclaredConstructor(parameters);
      constructor.setAccessible(true);
      return constructor;
    } catch (NoSuchMethodException e) {
      throw new RuntimeException(reader.getName() + " does not have valid constructor", e);
    }
  }

  /** Tells the mapper which piece it is reading. */
  public static void announce(Configuration conf, CombineFileSplit split, int index) {
    announce(conf, split.getPath(index), split.getOffset(index), split.getLength(index));
  }

  public static void announce(Configuration conf, Path file, long start, long length) {
    conf.set(MRJobConfig.MAP_INPUT_FILE, file.toString());
    conf.setLong(MRJobConfig.MAP_INPUT_START, start);
    conf.setLong(MRJobConfig.MAP_INPUT_PATH, length); // Hadoop's name for the length.
  }
}
