import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.LineReader;

public class FileSystems {
  static List<String> names(FileStatus[] found) {
    return found == null ? null : Arrays.stream(found).map(s -> s.getPath().toString()).sorted().toList();
  }

  public static void main(String[] args) throws Exception {
    for (String name : new String[] {"a", "a/b/", "/a//b/../c", "hdfs://h:9/x y", "file:///t", "hdfs://h", ".", "..",
             "a:b", "", "a#b", "a%20b", "//h/p", "./a/./b", "s3a://b/k", "/"}) {
      show(() -> {
        Path p = new Path(name);
        return Arrays.asList(p, p.toUri(), p.getName(), p.getParent(), p.depth(), p.isAbsolute(), p.hashCode(),
            new Path(p, "c/d"), new Path(p, "/e"), new Path("q", p));
      });
    }
    Configuration conf = new Configuration();
    FileSystem fs = FileSystem.get(conf);
    for (String name : new String[] {"d/a.txt", "d/b.txt", "d/_x", "d/s/c.log"}) {
      try (FSDataOutputStream out = fs.create(new Path(name))) {
        out.writeBytes(name + "\r\nsecond\rthird");
        out.writeInt((int) out.getPos());
      }
    }
    show(() -> fs.getUri() + " " + fs.getWorkingDirectory() + " " + fs.makeQualified(new Path("z")));
    for (String name : new String[] {"d", "/d", "file:/d", "file:///d"}) {
      show(() -> fs.makeQualified(new Path(name)).toUri());
    }
    show(() -> fs.getFileStatus(new Path("d")).getPath().toUri() + " " + fs.getWorkingDirectory().toUri());
    show(() -> fs.listStatus(new Path("d/s"))[0].getPath().toUri());
    show(() -> names(fs.listStatus(new Path("d"))));
    for (String glob : new String[] {"d/*.txt", "d/[^a]*", "d/{a,s/c}.*", "d/?", "*d/s", "none", "none*", "d/[a"}) {
      show(() -> names(fs.globStatus(new Path(glob))));
    }
    show(() -> fs.listStatus(new Path("none")));
    show(() -> fs.open(new Path("none")));
    show(() -> fs.open(new Path("d")));
    show(() -> fs.create(new Path("d/a.txt"), false));
    show(() -> fs.mkdirs(new Path("d/a.txt/x")));
    show(() -> fs.delete(new Path("d"), false));
    FileStatus status = fs.getFileStatus(new Path("d/a.txt"));
    show(() -> Arrays.asList(status.getLen(), status.isFile(), status.getBlockSize(), status.getReplication()));
    FSDataInputStream in = fs.open(status.getPath());
    LineReader lines = new LineReader(in, 4);
    Text line = new Text();
    for (int i = 0; i < 4; i++) show(() -> lines.readLine(line, 6) + " " + line.toString().trim());
    in.seek(2);
    show(() -> in.read() + " " + in.getPos() + " " + in.read(9, new byte[99], 0, 99) + " " + in.available());
    show(() -> fs.rename(new Path("d/a.txt"), new Path("d/s")) + " " + fs.rename(new Path("d/s"), new Path("e/f")));
    show(() -> fs.rename(new Path("none"), new Path("x")));
    fs.copyFromLocalFile(new Path("e"), new Path("g"));
    RemoteIterator<LocatedFileStatus> files = fs.listFiles(new Path("g"), true);
    Set<Path> all = new TreeSet<>();
    while (files.hasNext()) all.add(files.next().getPath());
    show(() -> all + " " + fs.getContentSummary(new Path("g")).getFileCount());
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    IOUtils.copyBytes(fs.open(new Path("g/f/a.txt")), copy, conf, true);
    show(() -> copy.size() + " " + FileUtil.fullyDelete(new File("g")) + " " + fs.delete(new Path("g"), true));
    OutputStream unclosed = fs.create(new Path("unclosed"));
    for (int i = 0; i < 3000; i++) unclosed.write(("line " + i).getBytes());
    show(() -> new File("unclosed").length());
  }
}

/* expected output
[a, a, a, , 1, false, 97, a/c/d, /e, q/a]
[a/b, a/b, b, a, 2, false, 94772, a/b/c/d, /e, q/a/b]
[/a/c, /a/c, c, /a, 2, true, 1494950, /a/c/c/d, /e, /a/c]
[hdfs://h:9/x y, hdfs://h:9/x%20y, x y, hdfs://h:9/, 1, true, 1938436247, hdfs://h:9/x y/c/d, hdfs://h:9/e, hdfs://h:9/x y]
[file:/t, file:///t, t, file:/, 1, true, 399167145, file:/t/c/d, file:/e, file:/t]
[hdfs://h, hdfs://h, , null, 1, false, -295791116, hdfs://h/c/d, hdfs://h/e, hdfs://h]
[, , , null, 1, false, 0, c/d, /e, q]
[.., .., .., , 1, false, 1472, ../c/d, /e, ]
java.lang.IllegalArgumentException: java.net.URISyntaxException: Relative path in absolute URI: a:b
java.lang.IllegalArgumentException: Can not create a Path from an empty string
[a#b, a%23b, a#b, , 1, false, 90733533, a#b/c/d, /e, q/a#b]
[a%20b, a%2520b, a%20b, , 1, false, 1295594333, a%20b/c/d, /e, q/a%20b]
[//h/p, //h/p, p, //h/, 1, true, 46794, //h/p/c/d, //h/e, //h/p]
[a/b, a/b, b, a, 2, false, 94772, a/b/c/d, /e, q/a/b]
[s3a://b/k, s3a://b/k, k, s3a://b/, 1, true, 441750474, s3a://b/k/c/d, s3a://b/e, s3a://b/k]
[/, /, , null, 0, true, 47, /c/d, /e, /]
file:/// file:. file:./z
file:./d
file:///d
file:/d
file:///d
file://./d file://.
file://./d/s/c.log
[file:./d/_x, file:./d/a.txt, file:./d/b.txt, file:./d/s]
[file:./d/a.txt, file:./d/b.txt]
[file:./d/_x, file:./d/b.txt, file:./d/s]
[file:./d/a.txt, file:./d/s/c.log]
[file:./d/s]
[file:./d/s]
null
[]
java.io.IOException: Illegal file pattern: error parsing regexp: Unclosed character class at pos 2: `[a`
java.io.FileNotFoundException: File none does not exist
java.io.FileNotFoundException: File none does not exist
java.io.FileNotFoundException: ./d (Is a directory)
org.apache.hadoop.fs.FileAlreadyExistsException: File already exists: d/a.txt
org.apache.hadoop.fs.ParentNotDirectoryException: Parent path is not a directory: d/a.txt
java.io.IOException: Directory ./d is not empty
[25, true, 33554432, 1]
9 d/a.tx
7 second
9 third
0 
97 3 16 22
true true
java.io.FileNotFoundException: File none does not exist
[file:./g/f/a.txt, file:./g/f/c.log] 2
25 true false
20480
*/
