package shufflelab.hadoop;

import java.lang.reflect.Constructor;
import org.apache.hadoop.conf.Configuration;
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
    conf.set("mapreduce.map.input.file", split.getPath(index).toString());
    conf.setLong("mapreduce.map.input.start", split.getOffset(index));
    conf.setLong("mapreduce.map.input.length", split.getLength(index));
  }
}
