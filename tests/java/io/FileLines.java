import static support.Outcomes.*;

import java.io.*;
import java.nio.file.*;

/** Where each kind of line end leaves a RandomAccessFile and a DataInputStream. */
public class FileLines {
  public static void main(String[] args) throws Exception {
    for (String text : new String[] {"", "a\r", "a\r\nb\rc\n\n\r\rd", "é\n"}) {
      Files.writeString(Path.of("lines"), text);
      try (RandomAccessFile file = new RandomAccessFile("lines", "r")) {
        for (String line; (line = file.readLine()) != null;) System.out.print(line + ":" + file.getFilePointer() + " ");
        show(() -> file.readLine());
      }
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(text.getBytes()));
      for (String line; (line = in.readLine()) != null;) System.out.print(line + ":" + in.available() + " ");
      show(() -> in.read());
    }
  }
}

/* expected output
null
-1
a:2 null
a:0 -1
a:3 b:5 c:7 :8 :9 :10 d:11 null
a:8 b:6 c:4 :3 :2 :1 d:0 -1
Ã©:3 null
Ã©:0 -1
*/
