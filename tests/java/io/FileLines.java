import static support.Outcomes.*;

import java.io.*;
import java.nio.file.*;

/** Where each kind of line end leaves a RandomAccessFile. */
public class FileLines {
  public static void main(String[] args) throws Exception {
    for (String text : new String[] {"", "a\r", "a\r\nb\rc\n\n\r\rd", "é\n"}) {
      Files.writeString(Path.of("lines"), text);
      try (RandomAccessFile file = new RandomAccessFile("lines", "r")) {
        for (String line; (line = file.readLine()) != null;) System.out.print(line + ":" + file.getFilePointer() + " ");
        show(() -> file.readLine());
      }
    }
  }
}

/* expected output
null
a:2 null
a:3 b:5 c:7 :8 :9 :10 d:11 null
Ã©:3 null
*/
