import java.io.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;

/** Reads a damaged sequence file. The input's first byte chooses the compression; each later pair, a byte to change. */
public class SequenceFileDriver {
  public static void main(String[] args) throws Exception {
    byte[] damage = new FileInputStream("input").readAllBytes();
    if (damage.length == 0) return;
    Configuration conf = new Configuration();
    Path path = new Path("file");
    try (SequenceFile.Writer writer = SequenceFile.createWriter(conf, SequenceFile.Writer.file(path),
        SequenceFile.Writer.keyClass(Text.class), SequenceFile.Writer.valueClass(BytesWritable.class),
        SequenceFile.Writer.compression(SequenceFile.CompressionType.values()[(damage[0] & 0xff) % 3]))) {
      for (int i = 0; i < 3; i++) {
        writer.append(new Text("key" + i), new BytesWritable(new byte[i]));
        writer.sync();
      }
    }
    byte[] bytes = new FileInputStream("file").readAllBytes();
    for (int i = 1; i + 1 < damage.length; i += 2) bytes[(damage[i] & 0xff) * bytes.length / 256] = damage[i + 1];
    try (OutputStream out = new FileOutputStream("damaged")) {
      out.write(bytes, 0, damage.length % 2 == 1 ? bytes.length : (damage[damage.length - 1] & 0xff) * bytes.length / 256);
    }
    try (SequenceFile.Reader reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path("damaged")))) {
      Text key = new Text();
      while (reader.next(key, new BytesWritable())) key.toString();
      reader.sync(damage[0] & 0xff);
      reader.next(key);
    } catch (IOException | RuntimeException | OutOfMemoryError refusal) {
      // Hadoop's own reader throws unchecked exceptions on damage too.
      refusal.getMessage();
    }
  }
}
