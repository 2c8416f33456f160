package shufflelab.hadoop;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/** A split of either API with the format that reads it and the mapper that takes its records. */
public record RoutedSplit(Object split, Class<?> format, Class<?> mapper) {
  public static RoutedSplit read(DataInput in, Configuration conf) throws IOException {
    Writable split = (Writable) Classes.readInstance(in, conf);
    Class<?> format = Classes.named(Text.readString(in));
    Class<?> mapper = Classes.named(Text.readString(in));
    split.readFields(in);
    return new RoutedSplit(split, format, mapper);
  }

  public void write(DataOutput out) throws IOException {
    Classes.writeName(out, split.getClass());
    Classes.writeName(out, format);
    Classes.writeName(out, mapper);
    ((Writable) split).write(out);
  }
}
