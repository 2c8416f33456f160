import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.*;

public class SequenceFiles {
  static Configuration conf = new Configuration();

  /** A digest of a file's bytes without its random markers. */
  static String digest(String name, int headerEnd) throws IOException {
    String all = new String(new FileInputStream(name).readAllBytes(), "ISO-8859-1");
    return all.length() + " " + all.replace(all.substring(headerEnd - 16, headerEnd), "").hashCode();
  }

  static SequenceFile.Reader open(String name) throws IOException {
    return new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(name)));
  }

  public static void main(String[] args) throws Exception {
    conf.setInt("io.seqfile.compress.blocksize", 3000);
    FileSystem fs = FileSystem.get(conf);
    Text key = new Text();
    IntWritable value = new IntWritable();
    for (CompressionType type : CompressionType.values()) {
      for (CompressionCodec codec : new CompressionCodec[] {null, new GzipCodec()}) {
        SequenceFile.Metadata metadata = new SequenceFile.Metadata();
        metadata.set(new Text("a"), new Text("b"));
        try (SequenceFile.Writer writer = SequenceFile.createWriter(conf, SequenceFile.Writer.file(new Path("s")),
            SequenceFile.Writer.keyClass(Text.class), SequenceFile.Writer.valueClass(IntWritable.class),
            SequenceFile.Writer.compression(type, codec), SequenceFile.Writer.metadata(metadata),
            SequenceFile.Writer.syncInterval(2000))) {
          for (int i = 0; i < 700; i++) writer.append(new Text("key" + i), new IntWritable(i * i));
          show(() -> {
            writer.append(value, new IntWritable());
            return null;
          });
        }
        SequenceFile.Reader reader = open("s");
        show(()
                 -> reader.getCompressionType() + " " + digest("s", (int) reader.getPosition()) + " "
                + reader.getMetadata());
        int sum = 0;
        while (reader.next(key, value)) sum = sum * 31 + key.hashCode() + value.get() + (int) reader.getPosition();
        System.out.print(sum);
        for (long position : new long[] {0, 200, 2500, 99999}) {
          reader.sync(position);
          System.out.print(" " + reader.getPosition() + " " + reader.next(key) + " " + key + " " + reader.syncSeen());
        }
        System.out.println();
        value.set(0);
      }
    }
    show(() -> open("s").next(value));
    show(() -> open("none"));
    try (OutputStream out = fs.create(new Path("plain"))) {
      out.write("some text".getBytes());
    }
    show(() -> open("plain"));
    show(() -> SequenceFile.createWriter(fs, conf, new Path("t"), String.class, Text.class));
    for (CompressionType type : CompressionType.values()) {
      try (MapFile.Writer writer = new MapFile.Writer(conf, fs, "m" + type, IntWritable.class, Text.class, type)) {
        for (int i = 10; i < 1500; i += 2) writer.append(new IntWritable(i), new Text("v" + i));
        show(() -> {
          writer.append(new IntWritable(1), key);
          return null;
        });
      }
      show(() -> digest("m" + type + "/index", (int) open("m" + type + "/index").getPosition()));
      MapFile.Reader reader = new MapFile.Reader(new Path("m" + type), conf);
      for (int wanted : new int[] {3, 10, 265, 266, 1000, 11, 2000}) {
        IntWritable at = new IntWritable(wanted);
        show(() -> reader.get(at, key) + " " + reader.getClosest(at, key));
        // Hadoop cannot step back within a compressed block.
        if (type != CompressionType.BLOCK) show(() -> reader.getClosest(at, key, true));
      }
      reader.finalKey(value);
      show(() -> value + " " + reader.midKey());
    }
    try (ArrayFile.Writer array = new ArrayFile.Writer(conf, fs, "array", Text.class);
        SetFile.Writer set = new SetFile.Writer(conf, fs, "set", Text.class, CompressionType.NONE)) {
      for (int i = 100; i < 400; i++) {
        array.append(new Text("item" + i));
        set.append(new Text("item" + i));
      }
    }
    show(() -> new ArrayFile.Reader(fs, "array", conf).get(200, key));
    SetFile.Reader set = new SetFile.Reader(fs, "set", conf);
    show(() -> set.seek(new Text("item")) + " " + set.seek(new Text("item300")) + " " + set.next(key) + " " + key);
    fs.delete(new Path("set/index"), false);
    show(() -> MapFile.fix(fs, new Path("set"), Text.class, NullWritable.class, false, conf));
    show(() -> new SetFile.Reader(fs, "set", conf).midKey());
  }
}

/* expected output
java.io.IOException: wrong key class: org.apache.hadoop.io.IntWritable is not class org.apache.hadoop.io.Text
NONE 13399 -686812189 size: 1
	a	b

-1070527165 89 true key0 false 2012 true key107 true 4046 true key213 true 13399 false key213 true
java.io.IOException: wrong key class: org.apache.hadoop.io.IntWritable is not class org.apache.hadoop.io.Text
NONE 13399 -686812189 size: 1
	a	b

-1070527165 89 true key0 false 2012 true key107 true 4046 true key213 true 13399 false key213 true
java.io.IOException: wrong key class: org.apache.hadoop.io.IntWritable is not class org.apache.hadoop.io.Text
RECORD 19102 -178328545 size: 1
	a	b

-31655073 132 true key0 false 2020 true key73 true 4065 true key149 true 19102 false key149 true
java.io.IOException: wrong key class: org.apache.hadoop.io.IntWritable is not class org.apache.hadoop.io.Text
RECORD 27579 1650445631 size: 1
	a	b

1211097363 129 true key0 false 2019 true key50 true 4056 true key103 true 27579 false key103 true
java.io.IOException: wrong key class: 0 is not class org.apache.hadoop.io.Text
BLOCK 3601 -1215446280 size: 1
	a	b

290070450 132 true key0 true 1464 true key283 true 2818 true key556 true 3601 false key556 false
java.io.IOException: wrong key class: 0 is not class org.apache.hadoop.io.Text
BLOCK 3742 655823411 size: 1
	a	b

1622763682 129 true key0 true 1509 true key283 true 2911 true key556 true 3742 false key556 false
java.io.IOException: wrong key class: org.apache.hadoop.io.IntWritable is not class org.apache.hadoop.io.Text
java.io.FileNotFoundException: File none does not exist
java.io.IOException: plain not a SequenceFile
java.io.IOException: Could not find a serializer for the Key class: 'java.lang.String'. Please ensure that the configuration 'io.serializations' is properly configured, if you're usingcustom serialization.
java.io.IOException: key out of order: 1 after 1498
239 1983367174
null 10
null
v10 10
10
null 266
264
v266 266
266
v1000 1000
1000
null 12
10
null null
1498
1498 522
java.io.IOException: key out of order: 1 after 1498
239 775638712
null 10
null
v10 10
10
null 266
264
v266 266
266
v1000 1000
1000
null 12
10
null null
1498
1498 522
java.io.IOException: key out of order: 1 after 1498
223 -2102407117
null 10
v10 10
null 266
v266 266
v1000 1000
null 12
null null
1498 688
item300
false true true item301
300
item228
*/
