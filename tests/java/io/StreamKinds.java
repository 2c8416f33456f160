import static support.Outcomes.*;

import java.io.*;
import java.util.*;

public class StreamKinds {
  public static void main(String[] args) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeUTF("aé中😀");
    out.writeInt(-2);
    out.writeLong(1L << 40);
    out.writeDouble(0.1);
    out.writeFloat(Float.NaN);
    out.writeShort(70000);
    out.writeBoolean(true);
    out.writeChars("é");
    out.writeBytes("x中\r\ny");
    show(() -> out.size() + " " + Arrays.toString(bytes.toByteArray()));
    for (boolean buffered : new boolean[] {false, true}) {
      InputStream source = new ByteArrayInputStream(bytes.toByteArray());
      DataInputStream in = new DataInputStream(buffered ? new BufferedInputStream(source, 3) : source);
      show(() -> Arrays.asList(in.readUTF(), in.readInt(), in.readLong(), in.readDouble(), in.readFloat(),
          in.readUnsignedShort(), in.readBoolean(), in.readChar(), in.readLine(), in.available()));
      show(() -> in.readInt());
    }
    show(() -> new DataInputStream(new ByteArrayInputStream(new byte[] {0, 2, -61, 1})).readUTF());
    LineNumberReader lines = new LineNumberReader(new StringReader("a\r\nb\rc\n\nd"));
    lines.mark(20);
    show(() -> lines.readLine() + lines.read() + " " + lines.read() + " " + lines.getLineNumber());
    lines.reset();
    show(() -> lines.skip(3) + " " + lines.lines().toList() + lines.getLineNumber());
    lines.close();
    show(() -> lines.readLine());
    PushbackReader back = new PushbackReader(new CharArrayReader("abc".toCharArray()), 2);
    back.unread(new char[] {'x', 'y'});
    char[] chars = new char[9];
    show(() -> back.read(chars) + new String(chars).trim() + back.read());
    InputStream both = new SequenceInputStream(new ByteArrayInputStream(new byte[] {-28, -72}),
        new ByteArrayInputStream(new byte[] {-83, -1, 65}));
    StringWriter text = new StringWriter();
    new InputStreamReader(both, "UTF-8").transferTo(text);
    show(() -> text);
    show(() -> new InputStreamReader(both, "no-such"));
  }
}

/* expected output
48 [0, 12, 97, -61, -87, -28, -72, -83, -19, -96, -67, -19, -72, -128, -1, -1, -1, -2, 0, 0, 1, 0, 0, 0, 0, 0, 63, -71, -103, -103, -103, -103, -103, -102, 127, -64, 0, 0, 17, 112, 1, 0, -23, 120, 45, 13, 10, 121]
[aé中😀, -2, 1099511627776, 0.1, NaN, 4464, true, é, x-, 1]
java.io.EOFException
[aé中😀, -2, 1099511627776, 0.1, NaN, 4464, true, é, x-, 1]
java.io.EOFException
java.io.UTFDataFormatException: malformed input around byte 2
a98 10 2
3 [b, c, , d]5
java.io.IOException: Stream closed
5xyabc-1
中�A
java.io.UnsupportedEncodingException: no-such
*/
