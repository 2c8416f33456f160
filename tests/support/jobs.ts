/** Java statements to put into a word count. Each part replaces the default of the same name. */
interface Parts {
  members?: string;
  /** Sees `line` and `context`. */
  map?: string;
  /** Sees `word`, `counts` and `context`. */
  reduce?: string;
  /** Sees `job`, `args` and `fs`, before the job is submitted. */
  before?: string;
  /** Runs once the job has succeeded. */
  after?: string;
}

export const COUNT_WORDS = `for (String word : line.toString().split(" ")) context.write(new Text(word), new IntWritable(1));`;
export const ADD_COUNTS =
  'int sum = 0; for (IntWritable count : counts) sum += count.get(); context.write(word, new IntWritable(sum));';

const IMPORTS = `import java.io.*;
import java.nio.file.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
`;

/** The source of Count.java. */
export function wordCount({
  members = '',
  map = COUNT_WORDS,
  reduce = ADD_COUNTS,
  before = '',
  after = '',
}: Parts = {}) {
  return `${IMPORTS}
public class Count {
  ${members}
  public static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      ${map}
    }
  }

  public static class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      ${reduce}
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    FileSystem fs = FileSystem.get(job.getConfiguration());
    job.setMapperClass(Words.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    ${before}
    if (!job.waitForCompletion(false)) System.exit(1);
    ${after}
  }
}
`;
}

/** The source of Main.java: a program that runs no job. Its statements see `args` and `fs`. */
export function program(statements: string) {
  return `${IMPORTS}
public class Main {
  public static void main(String[] args) throws Exception {
    FileSystem fs = FileSystem.get(new Configuration());
    ${statements}
  }
}
`;
}

/** The number of the first line that holds the text. */
export function lineOf(source: string, text: string) {
  return source.slice(0, source.indexOf(text)).split('\n').length;
}

export const WORDS = { 'input/a.txt': 'b a\nc a\n', 'input/b.txt': 'a b\n' };
export const COUNTS = 'a\t3\nb\t2\nc\t1\n';

/** Counts its values, which goes wrong once it has run as a combiner. */
export const COUNTING_COMBINER: Parts = {
  reduce: 'int n = 0; for (IntWritable count : counts) n++; context.write(word, new IntWritable(n));',
  before: 'job.setCombinerClass(Sum.class);',
};
export const PARSE_AMOUNTS =
  'String[] f = line.toString().split(","); context.write(new Text(f[0]), new IntWritable(Integer.parseInt(f[1])));';
