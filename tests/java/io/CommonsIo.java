import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.commons.io.*;

public class CommonsIo {
  public static void main(String[] args) throws Exception {
    File file = new File("a/b/c.txt");
    FileUtils.writeLines(file, Arrays.asList("one", null, 3));
    FileUtils.writeStringToFile(file, "中", "UTF-8", true);
    show(() -> FileUtils.readLines(file, "UTF-8") + " " + FileUtils.readFileToByteArray(file).length);
    show(() -> FileUtils.getFile("a", "b") + " " + FileUtils.getFile(file, "c") + FileUtils.lineIterator(file).next());
    FileUtils.copyDirectory(new File("a"), new File("copy"));
    FileUtils.copyFileToDirectory(file, new File("copy"));
    show(() -> new TreeSet<>(FileUtils.listFiles(new File("copy"), new String[] {"txt"}, true)));
    show(()
             -> FileUtils.sizeOfDirectory(new File("copy")) + " "
            + FileUtils.contentEquals(file, new File("copy/c.txt")));
    FileUtils.deleteDirectory(new File("a"));
    FileUtils.deleteDirectory(new File("a"));
    FileUtils.cleanDirectory(new File("copy"));
    show(() -> FileUtils.deleteQuietly(file) + " " + new File("copy").list().length);
    show(() -> FileUtils.readFileToString(file, "UTF-8"));
    show(() -> FileUtils.byteCountToDisplaySize(1023) + FileUtils.byteCountToDisplaySize(5000000));
    show(() -> IOUtils.toString(IOUtils.toInputStream("文", "GBK"), "GBK"));
    LineIterator lines = IOUtils.lineIterator(new StringReader("x\ny"));
    for (int i = 0; i < 3; i++) show(() -> lines.hasNext() + lines.nextLine());
    show(() -> IOUtils.readFully(new ByteArrayInputStream(new byte[2]), 3));
    for (String name : new String[] {"a/b.c/d", "C:\\x\\y.tar.gz", ".rc", null}) {
      show(() -> Arrays.asList(FilenameUtils.getName(name), FilenameUtils.getBaseName(name),
          FilenameUtils.getExtension(name), FilenameUtils.getFullPath(name)));
    }
  }
}

/* expected output
[one, , 3, 中] 10
a/b a/b/c.txt/cone
[copy/b/c.txt, copy/c.txt]
20 true
false 0
java.nio.file.NoSuchFileException: a/b/c.txt
1023 bytes4 MB
文
truex
truey
java.util.NoSuchElementException: No more lines
java.io.EOFException: Length to read: 3 actual: 2
[d, d, , a/b.c/]
[y.tar.gz, y.tar, gz, C:\x\]
[.rc, , rc, ]
[null, null, null, null]
*/
