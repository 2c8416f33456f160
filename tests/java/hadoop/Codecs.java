import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.*;

public class Codecs {
  public static void main(String[] args) throws Exception {
    CompressionCodecFactory factory = new CompressionCodecFactory(new Configuration());
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 30000; i++) text.append(i * 7919 % 10007).append('\n');
    for (String name : new String[] {"a.gz", "a.deflate", "A.GZ", "a.txt"}) {
      CompressionCodec codec = factory.getCodec(new Path(name));
      System.out.println(codec == null ? null : codec.getClass().getName() + codec.getDefaultExtension());
      if (codec == null) continue;
      ByteArrayOutputStream all = new ByteArrayOutputStream();
      for (int length : new int[] {0, 5, text.length()}) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = codec.createOutputStream(bytes, CodecPool.getCompressor(codec))) {
          out.write(text.substring(0, length).getBytes());
        }
        show(() -> bytes.size() < 40 ? bytes.toByteArray() : bytes.size() + " " + Arrays.hashCode(bytes.toByteArray()));
        bytes.writeTo(all);
      }
      for (byte[] input : new byte[][] {all.toByteArray(), {}, Arrays.copyOf(all.toByteArray(), 999), new byte[20]}) {
        show(() -> codec.createInputStream(new ByteArrayInputStream(input)).readAllBytes().length);
      }
    }
    show(() -> factory.getCodecClassByName("gzip") + " " + factory.getCodecByClassName("gzip"));
  }
}

/* expected output
org.apache.hadoop.io.compress.GzipCodec.gz
[31, -117, 8, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0]
[31, -117, 8, 0, 0, 0, 0, 0, 0, 0, 51, -32, 50, -73, 52, 4, 0, 106, -47, -64, 118, 5, 0, 0, 0]
64887 -433265062
146698
java.io.EOFException: Unexpected end of input stream
java.io.EOFException: Unexpected end of input stream
java.io.IOException: not a gzip file
org.apache.hadoop.io.compress.DeflateCodec.deflate
[120, -100, 3, 0, 0, 0, 0, 1]
[120, -100, 51, -32, 50, -73, 52, 4, 0, 2, 101, 0, -36]
64875 -1447891796
146698
java.io.EOFException: Unexpected end of input stream
java.io.EOFException: Unexpected end of input stream
java.io.IOException: unknown compression method
org.apache.hadoop.io.compress.GzipCodec.gz
[31, -117, 8, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0]
[31, -117, 8, 0, 0, 0, 0, 0, 0, 0, 51, -32, 50, -73, 52, 4, 0, 106, -47, -64, 118, 5, 0, 0, 0]
64887 -433265062
146698
java.io.EOFException: Unexpected end of input stream
java.io.EOFException: Unexpected end of input stream
java.io.IOException: not a gzip file
null
class org.apache.hadoop.io.compress.GzipCodec null
*/
