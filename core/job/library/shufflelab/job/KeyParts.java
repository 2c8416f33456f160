package shufflelab.job;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;

/** What the code that core/job/orders writes from a comparator calls. */
final class KeyParts {
  /** Lends that code its signature. The key is given both as bytes and as a stream. */
  static void derive(byte[] key, int start, int length, DataInput in, DataOutput out) throws IOException {}

  static DataInput newInput() {
    return new DataInputBuffer();
  }

  static DataOutput newOutput() {
    return new DataOutputBuffer();
  }

  static Text readText(DataInput in) throws IOException {
    Text text = new Text();
    text.readFields(in);
    return text;
  }

  static void writeText(DataOutput out, Text text) throws IOException {
    text.write(out);
  }

  static Text range(byte[] bytes, int start, int length) {
    Text text = new Text();
    text.set(bytes, start, length);
    return text;
  }

  static int getInt(byte[] bytes, int start, int length) {
    return ByteBuffer.wrap(bytes, start, length).getInt();
  }

  static long getLong(byte[] bytes, int start, int length) {
    return ByteBuffer.wrap(bytes, start, length).getLong();
  }

  static float getFloat(byte[] bytes, int start, int length) {
    return ByteBuffer.wrap(bytes, start, length).getFloat();
  }

  static double getDouble(byte[] bytes, int start, int length) {
    return ByteBuffer.wrap(bytes, start, length).getDouble();
  }
}
