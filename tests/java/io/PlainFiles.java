import static support.Outcomes.*;

import java.io.*;
import java.util.*;

public class PlainFiles {
  public static void main(String[] args) throws Exception {
    for (String name : new String[] {"", "a/b/", "/x//y", "../a", ".hidden"}) {
      File file = new File(name);
      show(() -> Arrays.asList(file, file.getName(), file.getParent(), file.isAbsolute(), file.getAbsolutePath(),
          file.hashCode(), new File(file, "c")));
    }
    File file = new File("d/e/f.txt");
    show(() -> new FileWriter(file));
    show(() -> new FileReader(file));
    show(() -> file.createNewFile());
    show(() -> file.getParentFile().mkdir() + " " + file.getParentFile().mkdirs() + " " + file.createNewFile());
    try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter(file)))) {
      out.printf("%d é\r\n", 1);
      out.println(new char[] {'b'});
      out.append("c\rd").print(2.5f);
    }
    try (PrintStream out = new PrintStream(new FileOutputStream(file, true), false, "GBK")) {
      out.print("中");
    }
    show(() -> file.length() + " " + new BufferedReader(new FileReader(file)).lines().toList());
    show(() -> new FileInputStream("d"));
    show(() -> new File("d").delete() + " " + Arrays.toString(new File("d").listFiles()) + " " + file.list());
    try (RandomAccessFile random = new RandomAccessFile(file, "rw")) {
      for (int i = 0; i < 5; i++) show(() -> random.readLine() + " " + random.getFilePointer());
      random.writeLong(5);
      random.seek(1);
      random.writeUTF("xy");
      random.seek(1);
      show(() -> random.readUTF() + " " + random.length());
      random.setLength(3);
      show(() -> random.readInt());
    }
    show(() -> file.renameTo(new File("g")) + " " + file.exists() + " " + new File("g").delete());
    Writer unclosed = new BufferedWriter(new FileWriter("unclosed"));
    for (int i = 0; i < 3000; i++) unclosed.write("line " + i + "\n");
    show(() -> new File("unclosed").length());
  }
}

/* expected output
[, , null, false, ., 1234321, /c]
[a/b, b, a, false, ./a/b, 1288101, a/b/c]
[/x/y, y, /x, true, /x/y, 390018, /x/y/c]
[../a, a, .., false, ./../a, 478787, ../a/c]
[.hidden, .hidden, null, false, ./.hidden, 954177225, .hidden/c]
java.io.FileNotFoundException: d/e/f.txt (No such file or directory)
java.io.FileNotFoundException: d/e/f.txt (No such file or directory)
java.io.IOException: No such file or directory
false true true
16 [1 é, b, c, d2.5��]
java.io.FileNotFoundException: d (Is a directory)
false [d/e] null
1 Ã© 6
b 8
c 10
d2.5ÖÐ 16
null 16
xy 24
java.io.EOFException
true false true
16384
*/
