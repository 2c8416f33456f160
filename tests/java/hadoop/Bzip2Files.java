import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.*;

public class Bzip2Files {
  public static void main(String[] args) throws Exception {
    CompressionCodec codec = new CompressionCodecFactory(new Configuration()).getCodec(new Path("a.bz2"));
    Random random = new Random(4);
    StringBuilder words = new StringBuilder();
    while (words.length() < 40000)
      words.append(Integer.toString(random.nextInt(900), 36)).append(random.nextInt(9) == 0 ? "\n" : " ");
    byte[] noise = new byte[3000];
    random.nextBytes(noise);
    byte[][] inputs = {{}, {65, 66}, "hello\t1\nworld\t2\n".getBytes(),
        ("x"
            + "a".repeat(700) + "bbbb")
            .getBytes(),
        noise, words.substring(0, 900).getBytes(), words.toString().getBytes()};
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (byte[] input : inputs) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (OutputStream out = codec.createOutputStream(bytes)) {
        out.write(input);
      }
      byte[] packed = bytes.toByteArray();
      show(() -> packed.length + " " + Arrays.hashCode(packed) + " "
          + Arrays.equals(input, codec.createInputStream(new ByteArrayInputStream(packed)).readAllBytes()));
      if (input.length > 0) joined.write(packed);
    }
    show(() -> codec.createInputStream(new ByteArrayInputStream(joined.toByteArray())).readAllBytes().length);
  }
}

/* expected output
14 -1012221448 true
37 -749780153 true
54 1484982101 true
51 -1251871729 true
3483 -1965653302 true
557 -1158499024 true
18492 1350981669 true
44623
*/
