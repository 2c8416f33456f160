package shufflelab.hadoop;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Settings that several classes keep in the same way. */
public final class Settings {
  private Settings() {}

  /** Adds to a list whose entries are separated by commas. */
  public static void append(Configuration conf, String property, Object entry) {
    String known = conf.get(property);
    conf.set(property, known == null ? entry.toString() : known + "," + entry);
  }

  /** Null if the setting is absent. */
  public static Path path(Configuration conf, String property) {
    String name = conf.get(property);
    return name == null ? null : new Path(name);
  }
}
