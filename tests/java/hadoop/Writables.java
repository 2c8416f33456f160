import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.ReflectionUtils;

public class Writables {
  static byte[] bytes(Writable value) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    value.write(out);
    return Arrays.copyOf(out.getData(), out.getLength());
  }

  public static class Ints extends ArrayWritable {
    public Ints() {
      super(IntWritable.class);
    }
  }

  public static class Either extends GenericWritable {
    protected Class<? extends Writable>[] getTypes() {
      return new Class[] {Text.class, IntWritable.class};
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    WritableComparable[][] pairs = {
      {new IntWritable(-5), new IntWritable(7)}, {new LongWritable(1L << 33), new LongWritable(-1)},
      {new ShortWritable((short) -3), new ShortWritable((short) 9)}, {new ByteWritable((byte) -1), new ByteWritable()},
      {new DoubleWritable(0.1), new DoubleWritable(Double.NaN)}, {new FloatWritable(-0f), new FloatWritable(0)},
      {new BooleanWritable(true), new BooleanWritable(false)}, {new VIntWritable(-113), new VIntWritable(300)},
      {new VLongWritable(Long.MIN_VALUE), new VLongWritable(128)}, {new Text("é中😀"), new Text("a")},
      {new BytesWritable(new byte[] {97, -1}), new BytesWritable()}, {NullWritable.get(), NullWritable.get()},
      {MD5Hash.digest("a"), MD5Hash.digest("b")}};
    for (WritableComparable[] pair : pairs) {
      byte[] a = bytes(pair[0]);
      byte[] b = bytes(pair[1]);
      WritableComparator comparator = WritableComparator.get(pair[0].getClass());
      show(() -> new Object[] {pair, a, pair[0].hashCode(), pair[0].compareTo(pair[1]), comparator.getClass().getName(),
          comparator.compare(a, 0, a.length, b, 0, b.length), WritableUtils.clone(pair[0], conf).equals(pair[0])});
    }
    Ints ints = new Ints();
    ints.set(new Writable[] {new IntWritable(1), new IntWritable(2)});
    MapWritable map = new MapWritable();
    map.put(new Text("k"), ints);
    map.put(new IntWritable(3), new DoubleWritable(1));
    SortedMapWritable<Text> sorted = new SortedMapWritable<>();
    sorted.put(new Text("z"), new LongWritable(1));
    sorted.put(new Text("a"), NullWritable.get());
    Either either = new Either();
    either.set(new IntWritable(4));
    Writable[] holders = {ints, map, sorted, either, new ObjectWritable("text"), new ObjectWritable(new int[] {1}),
        new ObjectWritable(new Text("t")), new ArrayPrimitiveWritable(new double[] {1.5})};
    for (Writable holder : holders) {
      show(() -> new Object[] {bytes(holder), Arrays.equals(bytes(holder), bytes(WritableUtils.clone(holder, conf)))});
    }
    show(() -> ints + " " + map + " " + sorted.firstKey() + " " + either);
    show(() -> WritableUtils.clone(new ArrayWritable(new String[] {"a"}), conf));
    Text text = new Text("a longer text é");
    show(()
             -> new Object[] {
                 text.getBytes().length, text.find("é"), text.charAt(14), text.charAt(99), text.getLength()});
    text.set(new Text("ab"));
    text.append(new byte[] {-1, 99}, 0, 2);
    show(() -> new Object[] {text, text.getBytes(), text.copyBytes(), Text.utf8Length("中"), Text.encode("é").limit()});
    show(() -> Text.decode(text.getBytes(), 0, 4, false));
    BytesWritable grown = new BytesWritable();
    grown.set(new byte[10], 0, 10);
    show(() -> grown.getCapacity() + " " + grown.getLength());
    DataOutputBuffer out = new DataOutputBuffer();
    WritableUtils.writeStringArray(out, new String[] {"a", null});
    WritableUtils.writeCompressedString(out, "zip zip zip");
    WritableUtils.writeEnum(out, Thread.State.NEW);
    Text.writeString(out, "中");
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    show(() -> new Object[] {out.getLength(), WritableUtils.readStringArray(in), WritableUtils.readCompressedString(in),
        WritableUtils.readEnum(in, Thread.State.class), Text.readString(in)});
    show(() -> WritableUtils.readVInt(in));
    DefaultStringifier.storeArray(conf, new Text[] {new Text("x"), new Text("y".repeat(90))}, "kept");
    show(() -> new Object[] {conf.get("kept"), DefaultStringifier.loadArray(conf, "kept", Text.class)});
    show(() -> ReflectionUtils.copy(conf, new Text("copied"), new Text()));
  }
}

/* expected output
[[-5, 7], [-1, -1, -1, -5], -5, -1, org.apache.hadoop.io.IntWritable$Comparator, -1, true]
[[8589934592, -1], [0, 0, 0, 2, 0, 0, 0, 0], 0, 1, org.apache.hadoop.io.LongWritable$Comparator, 1, true]
[[-3, 9], [-1, -3], -3, -1, org.apache.hadoop.io.ShortWritable$Comparator, -1, true]
[[-1, 0], [-1], -1, -1, org.apache.hadoop.io.ByteWritable$Comparator, -1, true]
[[0.1, NaN], [63, -71, -103, -103, -103, -103, -103, -102], -1717986918, -1, org.apache.hadoop.io.DoubleWritable$Comparator, -1, true]
[[-0.0, 0.0], [-128, 0, 0, 0], -2147483648, -1, org.apache.hadoop.io.FloatWritable$Comparator, -1, true]
[[true, false], [1], 0, 1, org.apache.hadoop.io.BooleanWritable$Comparator, 1, true]
[[-113, 300], [-121, 112], -113, -1, org.apache.hadoop.io.WritableComparator, -1, true]
[[-9223372036854775808, 128], [-128, 127, -1, -1, -1, -1, -1, -1, -1], 0, -1, org.apache.hadoop.io.WritableComparator, -1, true]
[[é中😀, a], [9, -61, -87, -28, -72, -83, -16, -97, -104, -128], 164558921, 98, org.apache.hadoop.io.Text$Comparator, 98, true]
[[61 ff, ], [0, 0, 0, 2, 97, -1], 3967, 2, org.apache.hadoop.io.BytesWritable$Comparator, 2, true]
[[(null), (null)], [], 0, 0, org.apache.hadoop.io.NullWritable$Comparator, 0, true]
[[0cc175b9c0f1b6a831c399e269772661, 92eb5ffee6ae2fec3ad71c777531578f], [12, -63, 117, -71, -64, -15, -74, -88, 49, -61, -103, -30, 105, 119, 38, 97], 214005177, -134, org.apache.hadoop.io.MD5Hash$Comparator, -134, true]
[[0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 2], true]
[[2, 1, 0, 14, 87, 114, 105, 116, 97, 98, 108, 101, 115, 36, 73, 110, 116, 115, 2, 0, 35, 111, 114, 103, 46, 97, 112, 97, 99, 104, 101, 46, 104, 97, 100, 111, 111, 112, 46, 105, 111, 46, 68, 111, 117, 98, 108, 101, 87, 114, 105, 116, 97, 98, 108, 101, 0, 0, 0, 2, -123, 0, 0, 0, 3, 2, 63, -16, 0, 0, 0, 0, 0, 0, -116, 1, 107, 1, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 2], true]
[[0, 0, 0, 0, 2, -116, 1, 97, -119, -116, 1, 122, -122, 0, 0, 0, 0, 0, 0, 0, 1], true]
[[1, 0, 0, 0, 4], true]
[[0, 16, 106, 97, 118, 97, 46, 108, 97, 110, 103, 46, 83, 116, 114, 105, 110, 103, 0, 4, 116, 101, 120, 116], true]
[[0, 2, 91, 73, 0, 0, 0, 1, 0, 3, 105, 110, 116, 0, 0, 0, 1], true]
[[0, 25, 111, 114, 103, 46, 97, 112, 97, 99, 104, 101, 46, 104, 97, 100, 111, 111, 112, 46, 105, 111, 46, 84, 101, 120, 116, 0, 25, 111, 114, 103, 46, 97, 112, 97, 99, 104, 101, 46, 104, 97, 100, 111, 111, 112, 46, 105, 111, 46, 84, 101, 120, 116, 1, 116], true]
[[0, 6, 100, 111, 117, 98, 108, 101, 0, 0, 0, 1, 63, -8, 0, 0, 0, 0, 0, 0], true]
ArrayWritable [valueClass=class org.apache.hadoop.io.IntWritable, values=[1, 2]] {3=1.0, k=ArrayWritable [valueClass=class org.apache.hadoop.io.IntWritable, values=[1, 2]]} a GW[class=org.apache.hadoop.io.IntWritable,value=4]
java.lang.RuntimeException: java.lang.NoSuchMethodException: org.apache.hadoop.io.ArrayWritable.<init>()
[16, 14, 233, -1, 16]
[ab�c, [97, 98, -1, 99, 110, 103, 101, 114, 32, 116, 101, 120, 116, 32, -61, -87], [97, 98, -1, 99], 3, 2]
java.nio.charset.MalformedInputException: Input length = 1
15 10
[51, [a, null], zip zip zip, NEW, 中]
java.io.EOFException
[AXg=,Wnl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eXl5eQ==,, [x, yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy]]
copied
*/
