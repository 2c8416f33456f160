import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.chain.*;
import org.apache.hadoop.mapreduce.lib.fieldsel.*;
import org.apache.hadoop.mapreduce.lib.jobcontrol.*;
import org.apache.hadoop.mapreduce.lib.map.*;
import org.apache.hadoop.mapreduce.lib.reduce.*;

/** Chained mappers and reducers and the stock ones, as jobs that depend on each other. */
public class Chains {
  public static class Suffix extends Mapper<Text, IntWritable, Text, IntWritable> {
    private final List<Text> seen = new ArrayList<>();

    protected void map(Text word, IntWritable count, Context context) throws IOException, InterruptedException {
      seen.add(word);
      context.getCounter("chain", context.getConfiguration().get("suffix")).increment(1);
      context.write(new Text(word + context.getConfiguration().get("suffix")), count);
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("first " + seen.get(0) + " " + (context.getInputSplit() != null)), new IntWritable(seen.size()));
    }
  }

  static Job job(String name, String input) throws IOException {
    Job job = Job.getInstance(new Configuration(), name);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path("output", name));
    return job;
  }

  static Configuration suffix(String suffix) {
    Configuration conf = new Configuration(false);
    conf.set("suffix", suffix);
    return conf;
  }

  static void refused(java.util.concurrent.Callable<?> action) {
    try {
      action.call();
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  public static void main(String[] args) throws Exception {
    Class<?> text = Text.class;
    Class<?> count = IntWritable.class;
    Job chain = job("chain", "input");
    ChainMapper.addMapper(chain, TokenCounterMapper.class, Object.class, text, text, count, null);
    ChainMapper.addMapper(chain, Suffix.class, text, count, text, count, suffix("!"));
    ChainMapper.addMapper(chain, Suffix.class, text, count, text, count, suffix("?"));
    ChainReducer.setReducer(chain, IntSumReducer.class, text, count, text, count, null);
    ChainReducer.addMapper(chain, Suffix.class, text, count, text, count, suffix("."));
    ChainReducer.addMapper(chain, InverseMapper.class, text, count, count, text, null);

    Job wrong = job("wrong", "input");
    ChainMapper.addMapper(wrong, TokenCounterMapper.class, Object.class, text, text, count, null);
    refused(() -> { ChainMapper.addMapper(wrong, Suffix.class, count, count, text, count, null); return null; });
    refused(() -> { ChainMapper.addMapper(wrong, Suffix.class, text, text, text, count, null); return null; });
    refused(() -> { ChainReducer.addMapper(wrong, Suffix.class, text, count, text, count, null); return null; });
    ChainReducer.setReducer(wrong, IntSumReducer.class, text, count, text, count, null);
    refused(() -> { ChainReducer.setReducer(wrong, Reducer.class, text, count, text, count, null); return null; });
    refused(() -> { ChainReducer.addMapper(wrong, Suffix.class, count, count, text, count, null); return null; });
    refused(() -> { ChainReducer.addMapper(wrong, Suffix.class, text, text, text, count, null); return null; });

    Job grep = job("grep", "output/chain");
    grep.getConfiguration().set(RegexMapper.PATTERN, "[aeiou]");
    grep.setMapperClass(MultithreadedMapper.class);
    MultithreadedMapper.setMapperClass(grep, (Class) RegexMapper.class);
    MultithreadedMapper.setNumberOfThreads(grep, 3);
    grep.setReducerClass(LongSumReducer.class);
    grep.setOutputKeyClass(text);
    grep.setOutputValueClass(LongWritable.class);

    Job fields = job("fields", "input");
    fields.getConfiguration().set(FieldSelectionHelper.DATA_FIELD_SEPARATOR, " ");
    fields.getConfiguration().set(FieldSelectionHelper.MAP_OUTPUT_KEY_VALUE_SPEC, "1,0:2-");
    fields.getConfiguration().set(FieldSelectionHelper.REDUCE_OUTPUT_KEY_VALUE_SPEC, "2-3:0,9,4-");
    fields.setMapperClass(FieldSelectionMapper.class);
    fields.setReducerClass(FieldSelectionReducer.class);
    fields.setOutputKeyClass(text);

    JobControl control = new JobControl("group");
    ControlledJob previous = null;
    for (Job job : List.of(chain, grep, fields, job("missing", "nowhere"), job("never", "input"))) {
      ControlledJob controlled = new ControlledJob(job.getConfiguration());
      controlled.setJob(job);
      if (previous != null) controlled.addDependingJob(previous);
      System.out.println(control.addJob(controlled));
      previous = controlled;
    }
    control.addJob(new ControlledJob(job("alone", "nowhere"), null));
    System.out.println(previous + " " + control.getThreadState() + " " + control.getWaitingJobList().size());
    Thread thread = new Thread(control);
    thread.start();
    while (!control.allFinished()) Thread.sleep(50);
    for (ControlledJob job : control.getSuccessfulJobList()) System.out.println(job.getJobName() + " " + job.getMessage());
    for (ControlledJob job : control.getFailedJobList()) {
      System.out.println(job.getJobName() + " " + job.getJobState() + " " + job.getMessage().split("file:")[0]);
    }
    control.stop();
    thread.join();
    System.out.println(control.getThreadState());
  }
}
