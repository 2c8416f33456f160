import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import java.util.zip.CRC32;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * Runs jobs that are drawn from seeds. A job's result is one line: its seed, a checksum of its files, its counters.
 *
 * <pre>
 * print FIRST LAST   prints the result of each seed, and keeps the files under scratch/
 * check PART PARTS   holds every PARTS-th line of recorded.txt, from line PART on, against what happens here
 * </pre>
 */
public class GeneratedJobs {
  static final String GROUP = "generated";

  private static final TaskCounter[] COUNTERS = {
    TaskCounter.MAP_INPUT_RECORDS, TaskCounter.MAP_OUTPUT_RECORDS, TaskCounter.MAP_OUTPUT_BYTES,
    TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES, TaskCounter.COMBINE_INPUT_RECORDS, TaskCounter.COMBINE_OUTPUT_RECORDS,
    TaskCounter.REDUCE_INPUT_GROUPS, TaskCounter.REDUCE_SHUFFLE_BYTES, TaskCounter.REDUCE_INPUT_RECORDS,
    TaskCounter.REDUCE_OUTPUT_RECORDS, TaskCounter.SPILLED_RECORDS, TaskCounter.SHUFFLED_MAPS,
    TaskCounter.MERGED_MAP_OUTPUTS
  };

  public static void main(String[] args) throws Exception {
    int first = Integer.parseInt(args[1]);
    int second = Integer.parseInt(args[2]);
    if (args[0].equals("print")) {
      for (int seed = first; seed <= second; seed++) System.out.println(run(new Plan(seed)));
    } else {
      System.exit(check(first, second) ? 0 : 1);
    }
  }

  private static boolean check(int part, int parts) throws Exception {
    List<String> recorded = Files.readAllLines(Paths.get("recorded.txt"));
    int equal = 0;
    int count = 0;
    for (int line = part - 1; line < recorded.size(); line += parts, count++) {
      Plan plan = new Plan(Integer.parseInt(recorded.get(line).split(" ")[0]));
      String result = run(plan);
      if (result.equals(recorded.get(line))) {
        equal++;
      } else {
        System.out.println(plan + "\n  Hadoop: " + recorded.get(line) + "\n  here:   " + result);
      }
      FileSystem.get(new JobConf()).delete(new Path("scratch"), true);
    }
    System.out.println(equal + " of " + count + " jobs equal Hadoop's");
    return count > 0 && equal == count;
  }

  private static String run(Plan plan) throws Exception {
    JobConf conf = configure(plan);
    Path output = new Path("scratch/" + plan.seed + "/output");
    FileOutputFormat.setOutputPath(conf, output);
    writeInput(plan, conf);
    Counters counters = plan.oldApi ? OldApi.run(plan, conf) : NewApi.run(plan, conf);
    StringJoiner result = new StringJoiner(" ").add("" + plan.seed).add(checksum(FileSystem.get(conf), output));
    for (TaskCounter counter : COUNTERS) result.add("" + counters.findCounter(counter).getValue());
    for (Counter counter : counters.getGroup(GROUP)) result.add(counter.getName() + "=" + counter.getValue());
    return result.toString();
  }

  private static JobConf configure(Plan plan) {
    JobConf conf = new JobConf();
    conf.setInt(Plan.SEED, plan.seed);
    conf.setOutputKeyClass(new Work(conf).key(0, 0).getClass());
    conf.setOutputValueClass(new Work(conf).value(0, 0).getClass());
    conf.setNumReduceTasks(plan.reducers);
    if (plan.sortOrder != null) conf.set("mapreduce.job.output.key.comparator.class", plan.sortOrder.getName());
    if (plan.grouping != null) conf.set("mapreduce.job.output.group.comparator.class", plan.grouping.getName());
    if (plan.combinerGrouping != null) {
      conf.set("mapreduce.job.combiner.group.comparator.class", plan.combinerGrouping.getName());
    }
    conf.set("mapreduce.map.output.key.field.separator", ":");
    conf.set("mapreduce.partition.keycomparator.options",
        plan.pick("-k1,1", "-k2,2nr", "-k1,1r -k2n", "-k3 -k1.2,1.3", "-nr"));
    // Hadoop's own cuts depend on timing at a spill percent of 0.5 and below.
    conf.setInt("mapreduce.task.io.sort.mb", 1);
    conf.set("mapreduce.map.sort.spill.percent", plan.pick("0.55", "0.6", "0.8", "0.9"));
    conf.setInt("mapreduce.task.io.sort.factor", plan.pick(2, 2, 3, 4, 10));
    conf.setInt("mapreduce.map.combine.minspills", plan.pick(3, 3, 2, 6));
    return conf;
  }

  private static void writeInput(Plan plan, JobConf conf) throws IOException {
    int bytes = plan.random.nextInt(switch (plan.size) {
      case TINY -> 40;
      case SMALL -> 400;
      case MEDIUM -> 3000;
      case SPILLS_OF_LONG_VALUES, SPILLS_OF_MANY_RECORDS -> 6000;
    }) + (plan.spills() ? 1000 : 0);
    int files = plan.spills() ? plan.pick(1, 1, 2) : plan.pick(1, 1, 2, 3);
    for (int file = 0; file < files; file++) {
      Path path = new Path("scratch/" + plan.seed + "/input-" + file);
      try (OutputStream out = FileSystem.get(conf).create(path)) {
        out.write(text(plan, bytes >> file).getBytes(StandardCharsets.UTF_8));
      }
      FileInputFormat.addInputPath(conf, path);
    }
    if (plan.chance(plan.spills() ? 20 : 50)) {
      long splitBytes = 5 + bytes / plan.pick(2, 3, 5);
      conf.setLong("mapreduce.input.fileinputformat.split.maxsize", splitBytes);
      // The old API cuts only at blocks.
      conf.setLong("fs.local.block.size", splitBytes);
      conf.setBoolean("fs.file.impl.disable.cache", true);
    }
  }

  private static String text(Plan plan, int length) {
    StringBuilder text = new StringBuilder(plan.chance(10) ? "\uFEFF" : "");
    String[] lineEnds = plan.chance(70) ? new String[] {"\n"} : new String[] {"\n", "\r\n", "\r"};
    while (text.length() < length) {
      for (int left = plan.random.nextInt(24); left > 0; left--) text.append((char) ('a' + plan.random.nextInt(26)));
      text.append(plan.pick(lineEnds));
    }
    return text.substring(0, length);
  }

  private static String checksum(FileSystem fs, Path folder) throws IOException {
    CRC32 checksum = new CRC32();
    FileStatus[] files = fs.listStatus(folder);
    Arrays.sort(files);
    for (FileStatus file : files) {
      checksum.update(file.getPath().getName().getBytes(StandardCharsets.UTF_8));
      try (InputStream in = fs.open(file.getPath())) {
        checksum.update(in.readAllBytes());
      }
    }
    return Long.toHexString(checksum.getValue());
  }
}
