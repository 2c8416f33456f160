import static org.apache.hadoop.mapreduce.MRJobConfig.*;
import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.serializer.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SkipBadRecords;
import org.apache.hadoop.util.*;
import org.apache.hadoop.util.bloom.*;
import org.apache.hadoop.util.hash.Hash;

/** Hadoop's lesser classes, and configuration files in their odder forms. */
public class Extras {
  enum Colour { RED, GREEN, BLUE }

  public static class Strings implements Serialization<String>, Serializer<String>, Deserializer<String> {
    DataOutputStream out;
    DataInputStream in;

    public boolean accept(Class<?> type) { return type == String.class; }
    public Serializer<String> getSerializer(Class<String> type) { return this; }
    public Deserializer<String> getDeserializer(Class<String> type) { return this; }
    public void open(OutputStream stream) { out = new DataOutputStream(stream); }
    public void open(InputStream stream) { in = new DataInputStream(stream); }
    public void serialize(String text) throws IOException { out.writeUTF(text); }
    public String deserialize(String reused) throws IOException { return in.readUTF(); }
    public void close() {}
  }

  static String bytesOf(Writable value) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    value.write(out);
    return StringUtils.byteToHexString(out.getData(), 0, out.getLength());
  }

  static void enumSets() {
    for (EnumSet<Colour> set : Arrays.asList(EnumSet.of(Colour.BLUE, Colour.RED), EnumSet.noneOf(Colour.class), null)) {
      show(() -> new EnumSetWritable<>(set).getElementType());
      EnumSetWritable<Colour> colours = new EnumSetWritable<>(set, Colour.class);
      show(() -> bytesOf(colours));
      show(() -> {
        EnumSetWritable<Colour> copy = WritableUtils.clone(colours, new Configuration());
        return all(copy.toString(), copy.getElementType(), copy.equals(colours), copy.add(Colour.GREEN), copy.get());
      });
    }
  }

  static void filters() {
    DynamicBloomFilter filter = new DynamicBloomFilter(24, 2, Hash.MURMUR_HASH, 2);
    for (String word : "a bb c dd e".split(" ")) filter.add(new Key(word.getBytes()));
    show(() -> all(filter, bytesOf(filter), filter.membershipTest(null)));
    for (String word : "a b dd e f".split(" ")) show(() -> filter.membershipTest(new Key(word.getBytes())));
    DynamicBloomFilter other = WritableUtils.clone(filter, new Configuration());
    other.add(new Key(new byte[] {1}));
    other.xor(filter);
    show(() -> other);
    other.not();
    other.and(filter);
    show(() -> other);
    other.or(filter);
    show(() -> other);
    fails(() -> filter.or(new DynamicBloomFilter(24, 2, Hash.MURMUR_HASH, 2)));
    fails(() -> filter.add((Key) null));
  }

  static void utilities() throws InterruptedException {
    StopWatch watch = new StopWatch();
    show(() -> watch.stop());
    watch.start();
    Thread.sleep(5);
    show(() -> watch.start());
    watch.close();
    show(() -> all(watch.isRunning(), watch.now(TimeUnit.MILLISECONDS) >= 5, watch.reset()));
    show(() -> GenericsUtil.toArray(List.of("a", "b")).getClass());
    show(() -> GenericsUtil.toArray(Long.class, List.of()).getClass());
    show(() -> all(StringInterner.weakIntern(new String("a")) == "a", StringInterner.strongIntern(null)));
    show(() -> StringInterner.internStringsInArray(new String[] {new String("a"), null})[0] == "a");
    show(() -> {
      JobConf conf = new JobConf();
      conf.set("mapred.skip.map.max.skip.records", "3");
      return SkipBadRecords.getMapperMaxSkipRecords(conf);
    });
    show(() -> all(APPLICATION_ATTEMPT_ID, JOB_LOCAL_DIR, JOB_RUNNING_MAP_LIMIT, JOB_RUNNING_REDUCE_LIMIT, JOB_TAGS,
        JOB_UBERTASK_ENABLE, JOB_UBERTASK_MAXBYTES, JOB_UBERTASK_MAXMAPS, JOB_UBERTASK_MAXREDUCES,
        MAPREDUCE_JOB_CLASSLOADER, MAP_CPU_VCORES, MAP_ENV, MAP_LOG_LEVEL, MR_AM_COMMAND_OPTS, MR_AM_STAGING_DIR,
        MR_AM_VMEM_MB, PRESERVE_FAILED_TASK_FILES, REDUCE_CPU_VCORES, REDUCE_ENV, REDUCE_INPUT_BUFFER_PERCENT,
        REDUCE_LOG_LEVEL, REDUCE_MERGE_INMEM_THRESHOLD, SHUFFLE_INPUT_BUFFER_PERCENT, SHUFFLE_MEMORY_LIMIT_PERCENT,
        SHUFFLE_MERGE_PERCENT, SHUFFLE_PARALLEL_COPIES, SPLIT_METAINFO_MAXSIZE));
  }

  static void read(String xml, String charset) {
    Configuration conf = new Configuration(false);
    try {
      conf.addResource(new ByteArrayInputStream(xml.getBytes(charset)));
      System.out.println(conf.get("a", "unset").chars().boxed().toList() + " " + conf.getFinalParameters());
    } catch (IOException | RuntimeException e) {
      System.out.println("refused"); // Hadoop's parser words its errors differently.
    }
  }

  static void configurationFiles() {
    String[] properties = {"<name> a </name><value> b\r\nc </value>", "<name>a</name><value></value>",
        "<name>a</name><value>x & y</value>", "<name>a</name><value>1<!-- 2 --><![CDATA[<3]]>&#52;</value>",
        "<description>x <b>y</b></description><value>1</value><name>a</name><final>true</final>", "<name>a</value>"};
    for (String property : properties) {
      read("<configuration><property>" + property + "</property></configuration>", "UTF-8");
    }
    String body = "<configuration><property name='a' value='中'/></configuration>";
    read("", "UTF-8");
    read("<?xml version='1.0' encoding='GBK'?>" + body, "GBK");
    read("\ufeff<?xml version='1.0'?>\n<?xml-stylesheet href='c.xsl'?>\n<!DOCTYPE configuration>\n" + body, "UTF-8");
  }

  public static void main(String[] args) throws Exception {
    // First, as Hadoop keeps the serializations of the first copy for all others.
    Configuration conf = new Configuration();
    conf.setStrings("io.serializations", Strings.class.getName(), WritableSerialization.class.getName());
    show(() -> ReflectionUtils.copy(conf, "copied", ""));
    enumSets();
    filters();
    utilities();
    configurationFiles();
  }
}

/* expected output
copied
class Extras$Colour
00000002000d45787472617324436f6c6f75720003524544000d45787472617324436f6c6f75720004424c5545
[[RED, BLUE], null, true, true, [RED, GREEN, BLUE]]
java.lang.IllegalArgumentException: The EnumSet argument is null, or is an empty set but with no elementType provided.
000000000000000d45787472617324436f6c6f7572
[[], class Extras$Colour, true, true, [GREEN]]
java.lang.IllegalArgumentException: The EnumSet argument is null, or is an empty set but with no elementType provided.
ffffffff0000000d45787472617324436f6c6f7572
[(null), null, true, false, [GREEN]]
[{1, 9, 14, 18}13{2, 4, 17, 22}13{2, 4}13, ffffffff000000020100000018000000020000000100000003ffffffff000000020100000018024204ffffffff000000020100000018140042ffffffff000000020100000018140000, true]
true
false
true
true
false
{}13{}13{0}13
{1, 9, 14, 18}13{2, 4, 17, 22}13{2, 4}13
{1, 9, 14, 18}13{2, 4, 17, 22}13{2, 4}13
java.lang.IllegalArgumentException: filters cannot be or-ed
java.lang.NullPointerException: Key can not be null
java.lang.IllegalStateException: StopWatch is already stopped
java.lang.IllegalStateException: StopWatch is already running
[false, true, 0]
class [Ljava.lang.String;
class [Ljava.lang.Long;
[true, null]
true
3
[mapreduce.job.application.attempt.id, mapreduce.job.local.dir, mapreduce.job.running.map.limit, mapreduce.job.running.reduce.limit, mapreduce.job.tags, mapreduce.job.ubertask.enable, mapreduce.job.ubertask.maxbytes, mapreduce.job.ubertask.maxmaps, mapreduce.job.ubertask.maxreduces, mapreduce.job.classloader, mapreduce.map.cpu.vcores, mapreduce.map.env, mapreduce.map.log.level, yarn.app.mapreduce.am.command-opts, yarn.app.mapreduce.am.staging-dir, yarn.app.mapreduce.am.resource.mb, mapreduce.task.files.preserve.failedtasks, mapreduce.reduce.cpu.vcores, mapreduce.reduce.env, mapreduce.reduce.input.buffer.percent, mapreduce.reduce.log.level, mapreduce.reduce.merge.inmem.threshold, mapreduce.reduce.shuffle.input.buffer.percent, mapreduce.reduce.shuffle.memory.limit.percent, mapreduce.reduce.shuffle.merge.percent, mapreduce.reduce.shuffle.parallelcopies, mapreduce.job.split.metainfo.maxsize]
[32, 98, 10, 99, 32] []
[117, 110, 115, 101, 116] []
refused
[49, 60, 51, 52] []
[49] [a]
refused
refused
[20013] []
[20013] []
*/
