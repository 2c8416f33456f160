import static support.Outcomes.*;

import java.io.*;
import java.util.*;

public class ReadSequences {
  static Object step(BufferedReader in, Random random) throws IOException {
    switch (random.nextInt(7)) {
      case 0:
        return in.read();
      case 1:
        char[] chars = new char[random.nextInt(6)];
        return in.read(chars) + new String(chars);
      case 2:
        return in.skip(random.nextInt(4));
      case 3:
        in.mark(1000);
        Object peeked = in.readLine();
        in.reset();
        return peeked;
      default:
        return in.readLine();
    }
  }

  static Object step(InputStream in, Random random) throws IOException {
    switch (random.nextInt(6)) {
      case 0:
        return in.read();
      case 1:
        return in.skip(random.nextInt(9));
      case 2:
        return in.available();
      case 3:
        in.mark(20);
        byte[] peeked = in.readNBytes(random.nextInt(19));
        in.reset();
        return Arrays.toString(peeked);
      default:
        byte[] bytes = new byte[random.nextInt(12)];
        return in.read(bytes) + Arrays.toString(bytes);
    }
  }

  public static void main(String[] args) throws Exception {
    Random random = new Random(5);
    for (int round = 0; round < 6; round++) {
      StringBuilder text = new StringBuilder();
      while (text.length() < 20000) text.append("ab中\r\n".charAt(random.nextInt(5)));
      byte[] bytes = text.toString().getBytes();
      BufferedReader reader = new BufferedReader(
          round % 2 == 0 ? new StringReader(text.toString()) : new InputStreamReader(new ByteArrayInputStream(bytes)));
      InputStream stream = new BufferedInputStream(new ByteArrayInputStream(bytes), 5 + round * 40);
      int[] digests = new int[2];
      for (int i = 0; i < 9000; i++) {
        digests[0] = digests[0] * 31 + Objects.hashCode(step(reader, random));
        digests[1] = digests[1] * 31 + Objects.hashCode(step(stream, random));
      }
      show(() -> digests);
    }
    for (int size : new int[] {100, 9000, 20000}) {
      ByteArrayOutputStream[] sinks = {
          new ByteArrayOutputStream(), new ByteArrayOutputStream(), new ByteArrayOutputStream()};
      Writer direct = new OutputStreamWriter(sinks[0]);
      PrintWriter printer = new PrintWriter(sinks[1]);
      OutputStream buffered = new BufferedOutputStream(sinks[2]);
      for (int i = 0; i < size; i += 10) {
        direct.write("0123456789");
        printer.println("012345678");
        buffered.write(new byte[10]);
      }
      Writer growing = new OutputStreamWriter(sinks[2], size == 9000 ? "GBK" : "UTF-8");
      for (int length = 0; length < size / 10; length += 70) growing.write("x".repeat(length));
      show(() -> sinks[0].size() + " " + sinks[1].size() + " " + sinks[2].size());
    }
  }
}

/* expected output
[-265105961, -533589511]
[796254265, 1903495837]
[1650038473, -865536379]
[-543177443, -628229138]
[184504227, 1482683222]
[404504278, -1938718255]
0 0 0
8704 0 12810
19968 8192 42840
*/
