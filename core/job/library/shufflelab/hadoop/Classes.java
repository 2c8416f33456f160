package shufflelab.hadoop;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.ReflectionUtils;

/** Classes and objects that travel by name. */
public final class Classes {
  private Classes() {}

  public static Class<?> named(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      throw new RuntimeException(e);
    }
  }

  /** A new object of the class whose name comes next. */
  public static Object readInstance(DataInput in, Configuration conf) throws IOException {
    return ReflectionUtils.newInstance(named(Text.readString(in)), conf);
  }

  public static void writeName(DataOutput out, Class<?> type) throws IOException {
    Text.writeString(out, type.getName());
  }
}
