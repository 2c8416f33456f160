import static support.Outcomes.*;

import java.io.*;
import java.nio.file.*;
import java.util.*;

public class NioFiles {
  public static void main(String[] args) throws Exception {
    String[] names = {"", "/", "a", "a/b/../c/", "/a//b", "../x/.", "/../a"};
    for (String name : names) {
      Path path = Paths.get(name);
      show(() -> Arrays.asList(path, path.getParent(), path.getFileName(), path.getRoot(), path.getNameCount(),
          path.normalize(), path.hashCode(), path.resolveSibling("s")));
      for (String other : new String[] {"", "a", "/a", "a/b"}) {
        show(() -> path.resolve(other) + " " + path.startsWith(other) + " " + path.endsWith(other) + " "
            + Paths.get(other).relativize(path));
      }
    }
    Path file = Path.of("d", "e", "f.txt");
    show(() -> Files.writeString(file, "x"));
    show(() -> Files.createDirectories(file.getParent()).endsWith("d/e"));
    show(() -> Files.write(file, List.of("one", "二")));
    show(() -> Files.writeString(file, "three", StandardOpenOption.APPEND));
    show(() -> Files.writeString(file, "ON", StandardOpenOption.CREATE));
    show(() -> Files.readAllLines(file) + " " + Files.size(file) + " " + Files.lines(file).count());
    show(() -> Files.writeString(file, "x", StandardOpenOption.CREATE_NEW));
    show(() -> Files.readAllBytes(Path.of("none")));
    show(() -> Files.readString(Files.write(Path.of("d/bad"), new byte[] {-1})));
    show(() -> Files.writeString(Path.of("ascii"), "é", java.nio.charset.StandardCharsets.US_ASCII));
    show(() -> Files.copy(file, Path.of("d/bad")));
    show(() -> Files.copy(file, Path.of("d/bad"), StandardCopyOption.REPLACE_EXISTING));
    show(() -> Files.move(Path.of("d/bad"), Path.of("d/good")));
    show(() -> Files.walk(Path.of("d")).sorted().toList());
    show(() -> Files.list(file));
    show(() -> Files.newDirectoryStream(Path.of("d"), "g{o,x}*").iterator().next());
    show(() -> Files.deleteIfExists(Path.of("d")));
    show(() -> Files.createDirectories(file));
    show(() -> file.toUri());
    Files.walkFileTree(Path.of("d/e"), new SimpleFileVisitor<Path>() {
      public FileVisitResult postVisitDirectory(Path folder, IOException e) throws IOException {
        Files.delete(file);
        Files.delete(folder);
        return FileVisitResult.CONTINUE;
      }
    });
    show(() -> Files.list(Path.of("d")).toList());
  }
}

/* expected output
[, null, , null, 1, , 0, s]
 true true 
a false false ..
java.lang.IllegalArgumentException: 'other' is different type of Path
a/b false false ../..
[/, null, null, /, 0, /, 47, s]
java.lang.IllegalArgumentException: 'other' is different type of Path
java.lang.IllegalArgumentException: 'other' is different type of Path
/a false false ..
java.lang.IllegalArgumentException: 'other' is different type of Path
[a, null, a, null, 1, a, 97, s]
a false false a
a/a true true 
java.lang.IllegalArgumentException: 'other' is different type of Path
a/a/b false false ..
[a/b/../c, a/b/.., c, null, 4, a/c, -1132610865, a/b/../s]
a/b/../c false false a/b/../c
a/b/../c/a true false c
java.lang.IllegalArgumentException: 'other' is different type of Path
a/b/../c/a/b true false ../c
[/a/b, /a, b, /, 2, /a/b, 1494949, /a/s]
java.lang.IllegalArgumentException: 'other' is different type of Path
java.lang.IllegalArgumentException: 'other' is different type of Path
/a true false b
java.lang.IllegalArgumentException: 'other' is different type of Path
[../x/., ../x, ., null, 3, ../x, 1360939912, ../x/s]
../x/. false false ../x/.
../x/./a false false ../../x
java.lang.IllegalArgumentException: 'other' is different type of Path
../x/./a/b false false ../../../x
[/../a, /.., a, /, 2, /a, 44821633, /../s]
java.lang.IllegalArgumentException: 'other' is different type of Path
java.lang.IllegalArgumentException: 'other' is different type of Path
/a false false 
java.lang.IllegalArgumentException: 'other' is different type of Path
java.nio.file.NoSuchFileException: d/e/f.txt
true
d/e/f.txt
d/e/f.txt
d/e/f.txt
[ONe, 二, three] 13 3
java.nio.file.FileAlreadyExistsException: d/e/f.txt
java.nio.file.NoSuchFileException: none
java.nio.charset.MalformedInputException: Input length = 1
java.nio.charset.UnmappableCharacterException: Input length = 1
java.nio.file.FileAlreadyExistsException: d/bad
d/bad
d/good
[d, d/e, d/e/f.txt, d/good]
java.nio.file.NotDirectoryException: d/e/f.txt
d/good
java.nio.file.DirectoryNotEmptyException: d
java.nio.file.FileAlreadyExistsException: d/e/f.txt
file://./d/e/f.txt
[d/good]
*/
