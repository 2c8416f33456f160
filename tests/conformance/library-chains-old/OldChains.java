import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;
import org.apache.hadoop.mapred.jobcontrol.*;

/** The old API's chains, field selection, key fields and distributed cache, as jobs that depend on each other. */
public class OldChains {
  public static class Suffix extends MapReduceBase implements Mapper<Text, LongWritable, Text, LongWritable> {
    private String suffix;
    private Text first;

    public void configure(JobConf job) {
      suffix = job.get("suffix");
      try {
        for (Path file : org.apache.hadoop.filecache.DistributedCache.getLocalCacheFiles(job)) {
          System.out.println(suffix + " " + file.getName() + " " + FileSystem.getLocal(job).getFileStatus(file).getLen());
        }
      } catch (IOException e) {
        throw new RuntimeException(e);
      }
    }

    public void map(Text word, LongWritable count, OutputCollector<Text, LongWritable> out, Reporter reporter)
        throws IOException {
      if (first == null) first = word;
      Text longer = new Text(word + suffix);
      out.collect(longer, count);
      if (word.toString().startsWith("a")) System.out.println(suffix + " sees " + longer);
      word.set("changed");
    }

    public void close() {
      System.out.println("close " + suffix + " " + first);
    }
  }

  static JobConf job(String name, String input) {
    JobConf job = new JobConf();
    job.setJobName(name);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path("output", name));
    return job;
  }

  static JobConf suffix(String suffix) {
    JobConf conf = new JobConf(false);
    conf.set("suffix", suffix);
    return conf;
  }

  public static void main(String[] args) throws Exception {
    Class<Text> text = Text.class;
    Class<LongWritable> count = LongWritable.class;
    JobConf chain = job("chain", "input");
    org.apache.hadoop.filecache.DistributedCache.addCacheFile(new Path("input/words.txt").toUri(), chain);
    ChainMapper.addMapper(chain, (Class) TokenCountMapper.class, count, text, text, count, true, null);
    ChainMapper.addMapper(chain, Suffix.class, text, count, text, count, false, suffix("!"));
    ChainMapper.addMapper(chain, Suffix.class, text, count, text, count, true, suffix("?"));
    ChainMapper.addMapper(chain, Suffix.class, text, count, text, count, true, suffix(";"));
    ChainReducer.setReducer(chain, (Class) LongSumReducer.class, text, count, text, count, true, null);
    ChainReducer.addMapper(chain, Suffix.class, text, count, text, count, true, suffix("."));

    JobConf fields = job("fields", "output/chain");
    fields.set("mapreduce.fieldsel.map.output.key.value.fields.spec", "0,1:0");
    fields.set("mapreduce.fieldsel.reduce.output.key.value.fields.spec", "1:2-");
    fields.setMapperClass(FieldSelectionMapReduce.class);
    fields.setReducerClass(FieldSelectionMapReduce.class);
    fields.setOutputKeyClass(text);
    fields.setNumReduceTasks(2);
    fields.setKeyFieldComparatorOptions("-k2,2nr -k1,1");
    fields.setKeyFieldPartitionerOptions("-k1.1,1.1");

    Job first = new Job(chain);
    Job second = new Job(fields);
    second.addDependingJob(first);
    JobControl control = new JobControl("old");
    control.addJobs(List.of(second, first));
    System.out.println(control.getState() + " " + first.getState() + " " + second.getDependingJobs().size());
    new Thread(control).start();
    while (!control.allFinished()) Thread.sleep(50);
    for (Job job : control.getSuccessfulJobs()) System.out.println(job.getJobName() + " " + job.getJobID() + " " + job.getState());
    System.out.println(control.getState() + " " + control.getFailedJobs());
    control.stop();
  }
}
