import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionHelper;
import org.apache.hadoop.mapreduce.lib.partition.*;

public class Partitioners {
  static final Random RANDOM = new Random(7);

  static String key(String alphabet) {
    StringBuilder key = new StringBuilder();
    for (int n = RANDOM.nextInt(9); n > 0; n--) key.append(alphabet.charAt(RANDOM.nextInt(alphabet.length())));
    return key.toString();
  }

  // Within a larger buffer, as keys are during a sort.
  static DataOutputBuffer serialized(String key) throws Exception {
    DataOutputBuffer out = new DataOutputBuffer();
    out.writeBytes("##");
    new Text(key).write(out);
    out.writeBytes("####");
    return out;
  }

  static void keyFields(String options, String separator, String alphabet) throws Exception {
    Configuration conf = new Configuration(false);
    if (options != null) conf.set(KeyFieldBasedComparator.COMPARATOR_OPTIONS, options);
    if (options != null) conf.set(KeyFieldBasedPartitioner.PARTITIONER_OPTIONS, options);
    conf.set("mapreduce.map.output.key.field.separator", separator);
    KeyFieldBasedComparator<Text, Text> comparator = new KeyFieldBasedComparator<>();
    KeyFieldBasedPartitioner<Text, Text> partitioner = new KeyFieldBasedPartitioner<>();
    try {
      comparator.setConf(conf);
      partitioner.setConf(conf);
    } catch (RuntimeException e) {
      System.out.println(options + ": " + e);
      return;
    }
    int order = 0;
    int partitions = 0;
    for (int i = 0; i < 1500; i++) {
      String left = key(alphabet);
      DataOutputBuffer a = serialized(left);
      DataOutputBuffer b = serialized(i % 3 == 0 ? left.substring(0, left.length() / 2) + key(alphabet) : key(alphabet));
      order = 31 * order + comparator.compare(a.getData(), 2, a.getLength() - 6, b.getData(), 2, b.getLength() - 6);
      partitions = 31 * partitions + partitioner.getPartition(new Text(left), null, 11);
    }
    System.out.println(options + " by '" + separator + "': " + order + " " + partitions);
  }

  public static void main(String[] args) throws Exception {
    for (String options : new String[] {null, "", "-r", "-n", "-nr", "-rn", "-k2", "-k 2,2", "-k1,1 -k2,2r", "-k2.2,3.1",
        "-k1.2,1.4", "-k3,2", "-k1,1n", "-k2nr -k1", "-r -k1,1n -k2", "-k1.2n,2.1r", "-k2,9", "-k1,2.0", "-k", "-kx",
        "-k1x", "-k1,2x", "-k0", "-k1.0"}) {
      for (String alphabet : new String[] {"ab,,é", "0012..-,", "0019a"}) {
        try {
          keyFields(options, ",", alphabet);
        } catch (ArrayIndexOutOfBoundsException e) {
          System.out.println(options + ": out of bounds");
        }
      }
    }
    keyFields("-k2,2", "::", "ab:::");
    keyFields("-k2,3 -k1", "é", "abé");

    for (int[] offsets : new int[][] {{0, -1}, {1, 2}, {-3, -2}, {4, 7}}) {
      Configuration conf = new Configuration(false);
      BinaryPartitioner.setOffsets(conf, offsets[0], offsets[1]);
      BinaryPartitioner<Text> partitioner = new BinaryPartitioner<>();
      partitioner.setConf(conf);
      for (String key : List.of("abc", "héllo", "partition")) System.out.print(partitioner.getPartition(new Text(key), null, 97) + " ");
    }
    for (int i = -3; i < 9; i++) System.out.print(new RehashPartitioner<>().getPartition(new IntWritable(i * 1000003), null, 97) + " ");
    System.out.println();

    for (String spec : List.of("0:1", "2,0:1-", "1-2,0:3,1-", ":0-", "0", "-1:7", "1-:0", "3-1:", "0,,1:2-,3-")) {
      List<Integer> keys = new ArrayList<>();
      List<Integer> values = new ArrayList<>();
      int rest = FieldSelectionHelper.parseOutputKeyValueSpec(spec, keys, values);
      System.out.print(FieldSelectionHelper.specToString(",", spec, rest, keys, values));
      for (int flags = 0; flags < 4; flags++) {
        FieldSelectionHelper helper = new FieldSelectionHelper();
        helper.extractOutputKeyValue("k,", "a,b,c", ",", keys, values, rest, flags % 2 == 0, flags < 2);
        System.out.print(" [" + helper.getKey() + "|" + helper.getValue() + "]");
      }
      System.out.println();
    }
  }
}

/* expected output
null by ',': -2087612330 803067049
null by ',': 767973631 -673146187
null by ',': 404685531 -724148862
 by ',': -2123572695 141917120
 by ',': -907095708 -618101043
 by ',': -291373146 -52547887
-r by ',': 775265193 -969758787
-r by ',': 1348192881 1930456712
-r by ',': -66216084 -1426974391
-n by ',': 935309811 350341940
-n by ',': -1196282472 894975324
-n by ',': -20310141 -3025224
-nr by ',': -1512037583 1621260728
-nr by ',': 1918765601 1469914960
-nr by ',': 998520542 -1778612166
-rn by ',': -2115304383 1089537411
-rn by ',': 698048989 -1152330567
-rn by ',': -2072884026 -1506140022
-k2 by ',': -1940893787 -941117734
-k2 by ',': 1680049148 1608115262
-k2 by ',': 270236224 0
-k 2,2 by ',': 337234562 613059051
-k 2,2 by ',': 813050676 1694138408
-k 2,2 by ',': 270236224 0
-k1,1 -k2,2r by ',': -1300149416 -728460796
-k1,1 -k2,2r by ',': -881588633 531408688
-k1,1 -k2,2r by ',': 1130150750 1457855511
-k2.2,3.1 by ',': -1398214049 781058395
-k2.2,3.1 by ',': -424182603 -1559048247
-k2.2,3.1 by ',': 270236224 0
-k1.2,1.4 by ',': -296650653 2077188102
-k1.2,1.4 by ',': -2070363465 1347406532
-k1.2,1.4 by ',': 1132260954 1297031918
-k3,2 by ',': 1552941934 0
-k3,2 by ',': 1919692701 0
-k3,2 by ',': 270236224 0
-k1,1n by ',': -1071788649 -1003523299
-k1,1n by ',': -1897189418 1088502976
-k1,1n by ',': -1547529397 1902825244
-k2nr -k1 by ',': 1087639236 -1642604451
-k2nr -k1 by ',': 1042923383 1954238097
-k2nr -k1 by ',': -270236224 -37757824
-r -k1,1n -k2 by ',': 995129988 -1782361722
-r -k1,1n -k2 by ',': -110134158 -1817933255
-r -k1,1n -k2 by ',': 429890551 -2023248430
-k1.2n,2.1r by ',': -1777024135 -1402153806
-k1.2n,2.1r by ',': -529196132 -946492941
-k1.2n,2.1r by ',': -1706564373 355634283
-k2,9 by ',': 332039537 -1463252098
-k2,9 by ',': -304965775 -954922325
-k2,9 by ',': 270236224 0
-k1,2.0 by ',': 1464348943 622894097
-k1,2.0 by ',': -41187245 -1984026706
-k1,2.0 by ',': -1731636688 985183748
-k by ',': -550411263 512547161
-k by ',': -229192739 -631543139
-k by ',': 1615242256 2110747995
-kx: java.lang.NumberFormatException: For input string: "x"
-kx: java.lang.NumberFormatException: For input string: "x"
-kx: java.lang.NumberFormatException: For input string: "x"
-k1x: java.lang.NumberFormatException: For input string: "1x"
-k1x: java.lang.NumberFormatException: For input string: "1x"
-k1x: java.lang.NumberFormatException: For input string: "1x"
-k1,2x: java.lang.NumberFormatException: For input string: "2x"
-k1,2x: java.lang.NumberFormatException: For input string: "2x"
-k1,2x: java.lang.NumberFormatException: For input string: "2x"
-k0 by ',': 1071158122 -2134212891
-k0 by ',': 1911571060 1374977006
-k0 by ',': -1153315591 -1499908336
-k1.0 by ',': 1719229363 0
-k1.0 by ',': 156744188 0
-k1.0 by ',': -956553055 0
-k2,2 by '::': -597975595 109540537
-k2,3 -k1 by 'é': 1080098215 842697696
45 92 61 24 19 8 89 52 59 32 1 74 29 32 72 91 48 79 93 10 17 36 89 20 
fieldSeparator: ,
keyValueSpec: 0:1
allValueFieldsFrom: -1
keyFieldList.length: 1
	0
valueFieldList.length: 1
	1
 [a|b] [k|a] [a|b] [k|a]
fieldSeparator: ,
keyValueSpec: 2,0:1-
allValueFieldsFrom: 1
keyFieldList.length: 2
	2
	0
valueFieldList.length: 0
 [c,a|b,c] [b,k|a,b,c] [c,a|b,c] [b,k|a,b,c]
fieldSeparator: ,
keyValueSpec: 1-2,0:3,1-
allValueFieldsFrom: 1
keyFieldList.length: 3
	1
	2
	0
valueFieldList.length: 1
	3
 [b,c,a|,b,c] [a,b,k|c,a,b,c] [b,c,a|,b,c] [a,b,k|c,a,b,c]
fieldSeparator: ,
keyValueSpec: :0-
allValueFieldsFrom: 0
keyFieldList.length: 0
valueFieldList.length: 0
 [a,b,c|null] [k,a,b,c|null] [null|a,b,c] [null|k,a,b,c]
fieldSeparator: ,
keyValueSpec: 0
allValueFieldsFrom: -1
keyFieldList.length: 1
	0
valueFieldList.length: 0
 [a|null] [k|null] [a|null] [k|null]
fieldSeparator: ,
keyValueSpec: -1:7
allValueFieldsFrom: -1
keyFieldList.length: 2
	0
	1
valueFieldList.length: 1
	7
 [a,b|] [k,a|] [a,b|] [k,a|]
fieldSeparator: ,
keyValueSpec: 1-:0
allValueFieldsFrom: -1
keyFieldList.length: 0
valueFieldList.length: 1
	0
 [a|null] [k|null] [null|a] [null|k]
fieldSeparator: ,
keyValueSpec: 3-1:
allValueFieldsFrom: -1
keyFieldList.length: 0
valueFieldList.length: 0
 [null|null] [null|null] [null|null] [null|null]
fieldSeparator: ,
keyValueSpec: 0,,1:2-,3-
allValueFieldsFrom: 3
keyFieldList.length: 2
	0
	1
valueFieldList.length: 0
 [a,b|] [k,a|c] [a,b|] [k,a|c]
*/
