import {
  createLab,
  createWorkspace,
  isSource,
  readBytes,
  readText,
  type Workspace,
  type WorkspaceFile,
} from 'shufflelab';
import { hadoopProject } from '../../web/src/export/hadoop-project.ts';
import { Program } from '../../web/src/pickers/java/program.ts';

export const lab = createLab();

export async function byPath(files: readonly WorkspaceFile[]): Promise<Record<string, Buffer>> {
  return Object.fromEntries(
    await Promise.all(files.map(async ({ path, data }) => [path, Buffer.from(await readBytes(data))])),
  );
}

/** The files of "Download for Hadoop". */
export async function exported(workspace: Workspace) {
  const compilation = await lab.compile(workspace);
  const sources = workspace.files.filter(({ path }) => isSource(path));
  const texts = await Promise.all(sources.map(async ({ path, data }) => [path, await readText(data)] as const));
  const program = new Program(new Map(texts), compilation.outline);
  return byPath(hadoopProject(workspace, { compilation, program }, []));
}

/** As pasted from a web page: files under the wrong names, one of them with two public classes. */
export const AWKWARD_JOB = createWorkspace(
  {
    'Untitled.java': `package demo.jobs;
import demo.util.Label;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Driver {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Driver.class);
    job.setMapperClass(Lines.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}

/** Not the driver. */
public class Lines extends Mapper<LongWritable, Text, LongWritable, Text> {
  protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
    context.write(offset, new Text(Label.TEXT + line));
  }
}
`,
    'more/Other.java': 'package demo.util;\r\npublic class Label { public static final String TEXT = "城市 "; }\r\n',
    'in put/天气.txt': '北京\t34\r\n西安\t31\r\n',
    'pom.xml': "<!-- the user's own -->",
  },
  { args: ['in put', "it's out"] },
);
