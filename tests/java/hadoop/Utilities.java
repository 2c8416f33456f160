import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.*;

public class Utilities {
  public static void main(String[] args) throws Exception {
    Random random = new Random(6);
    for (String delimiter : new String[] {null, "b", "ab", "aab", "\r\n"}) {
      int digest = 0;
      for (int round = 0; round < 60; round++) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(40); i > 0; i--) text.append("aab\r\n".charAt(random.nextInt(5)));
        LineReader reader = new LineReader(new ByteArrayInputStream(text.toString().getBytes()), 64,
            delimiter == null ? null : delimiter.getBytes());
        Text line = new Text();
        for (int count; (count = reader.readLine(line)) > 0; ) digest = (digest * 31 + count) * 31 + line.hashCode();
      }
      System.out.println(digest);
    }
    show(()
             -> new Object[] {StringUtils.simpleHostname("a.b.c"), StringUtils.humanReadableInt(123456789),
                 StringUtils.arrayToString(new String[] {"a", "b"}), StringUtils.hexStringToByte("0aff"),
                 StringUtils.formatTimeDiff(5000, 1000), StringUtils.unEscapeString("a\\,b"),
                 StringUtils.escapeHTML("<a  b>&"), StringUtils.limitDecimalTo2(1.005), StringUtils.toUpperCase("i"),
                 StringUtils.getTrimmedStrings(" a ,\n b"), StringUtils.split("a\\;b;c", '\\', ';'),
                 StringUtils.split("", ','), StringUtils.split(",,a,,", ','), StringUtils.join(",", List.of(1, 2)),
                 StringUtils.stringToPath(new String[] {"a/"}), StringUtils.format("%.1f", 1.25),
                 StringUtils.TraditionalBinaryPrefix.long2String(1 << 20, "B", 2),
                 StringUtils.getStringCollection("a b", " ")});
    show(() -> StringUtils.unEscapeString("a,b"));
    show(()
             -> new Object[] {new FsPermission("755"),
                 new FsPermission(FsAction.ALL, FsAction.READ, FsAction.NONE).toShort(),
                 FsPermission.valueOf("-rw-r--r-T"), FsPermission.getFileDefault(), FsAction.READ.or(FsAction.WRITE)});
    Configuration conf = new Configuration();
    FileSystem fs = FileSystem.getLocal(conf);
    show(() -> FileUtil.write(fs, new Path("d/a"), "text"));
    fs.mkdirs(new Path("d"));
    FileUtil.write(fs, new Path("d/a"), "text");
    show(() -> FileUtil.copy(fs, new Path("d/a"), fs, new Path("d/b"), false, conf));
    show(() -> FileUtil.copy(fs, new Path("d/a"), fs, new Path("d/b"), false, false, conf));
    show(() -> FileUtil.copy(fs, new Path("d"), fs, new Path("d/inner"), false, conf));
    show(() -> FileUtil.copy(fs, new Path("d/a"), new File("local"), true, conf) + " " + new File("local").length());
    show(() -> FileUtil.stat2Paths(fs.listStatus(new Path("d"))));
    show(()
             -> fs.createNewFile(new Path("d/b")) + " " + fs.deleteOnExit(new Path("d/b")) + " "
            + fs.mkdirs(new Path("d")));
    show(() -> fs.getFileBlockLocations(new Path("d/b"), 0, 1));
    show(() -> fs.getFileStatus(new Path("d/b")).getPermission());
    fs.close();
    show(() -> new File("d/b").exists());
    show(() -> new FileStatus(1, false, 2, 3, 4, new Path("p")));
    TwoDArrayWritable table = new TwoDArrayWritable(Text.class, new Writable[][] {{new Text("a")}, {}});
    show(() -> WritableUtils.toByteArray(table, new UTF8("é")));
    show(() -> MD5Hash.digest("a").halfDigest() + " " + new MD5Hash(MD5Hash.digest("a").toString()).quarterDigest());
    Text text = new Text();
    int digest = 0;
    for (int i = 0; i < 500; i++) {
      byte[] bytes = "x中".repeat(random.nextInt(20)).getBytes();
      switch (random.nextInt(5)) {
        case 0 -> text.set(new String(bytes));
        case 1 -> text.set(bytes);
        case 2 -> text.append(bytes, 0, bytes.length);
        case 3 -> text.clear();
        default ->
          text.readFields(new DataInputStream(new ByteArrayInputStream(WritableUtils.toByteArray(new Text(bytes)))));
      }
      digest = digest * 31 + Arrays.hashCode(text.getBytes()) + text.getLength();
    }
    System.out.println(digest);
    Configuration bare = new Configuration(false);
    bare.set("a", "<1>");
    bare.setFloat("f", 0.1f);
    bare.writeXml(System.out);
    show(() -> bare.size() + " " + bare + " " + conf.getLongBytes("none", 3) + " " + new Configuration(bare).get("f"));
    for (String key : new String[] {"fs.defaultFS", "io.file.buffer.size", "dfs.replication", "io.compression.codecs",
        "io.serializations", "fs.local.block.size", "file.blocksize", "io.seqfile.compress.blocksize"}) {
      show(() -> conf.get(key));
    }
  }
}

/* expected output
-937274547
270751727
1968847828
-1003391653
787577044
[a, 117.7 M, a,b, [10, -1], 4sec, a,b, &lt;a &nbsp;b&gt;&amp;, 1.01, I, [a, b], [a\;b, c], [], [, , a], 1,2, [a], 1.3, 1 MB, [a, b]]
java.lang.IllegalArgumentException: Illegal escaped string a,b unescaped , at 1
[rwxr-xr-x, 480, rw-r--r-T, rw-rw-rw-, READ_WRITE]
java.io.FileNotFoundException: Parent directory doesn't exist: d
true
org.apache.hadoop.fs.PathExistsException: `d/b': Target d/b already exists
java.io.IOException: Cannot copy file:./d to its subdirectory d/inner
true 4
[file:./d/b]
false true true
[0,4,localhost]
rw-r--r--
false
FileStatus{path=p; isDirectory=false; length=1; replication=2; blocksize=3; modification_time=4; access_time=0; owner=; group=; permission=rw-rw-rw-; isSymlink=false; hasAcl=false; isEncrypted=false; isErasureCoded=false}
[0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 1, 97, 0, 2, -61, -87, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
919145239626757800 214005177
-604445714
<?xml version="1.0" encoding="UTF-8" standalone="no"?><configuration>
<property><name>a</name><value>&lt;1&gt;</value><final>false</final><source>programmatically</source></property>
<property><name>f</name><value>0.1</value><final>false</final><source>programmatically</source></property>
</configuration>2 Configuration:  3 0.1
file:///
4096
null
null
org.apache.hadoop.io.serializer.WritableSerialization, org.apache.hadoop.io.serializer.avro.AvroSpecificSerialization, org.apache.hadoop.io.serializer.avro.AvroReflectSerialization
null
67108864
1000000
*/
