import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.Arrays;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A task finds each archive unpacked, under its name or its fragment; nothing of that outlives the job. */
public class CacheArchives {
  static final String[] LINKS = {"words", "gnu.tar.gz", "pax.tgz", "ustar.tar", "plain.txt", "library.jar"};

  public static class Lister extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      for (String link : LINKS) list(new File(link), context);
      for (Path folder : context.getLocalCacheArchives()) {
        File local = new File(folder.toUri().getPath());
        context.write(new Text(folder.getName()), new Text("is a folder: " + local.isDirectory()));
      }
      context.write(new Text("on the class path"), new Text(context.getArchiveClassPaths()[0].getName()));
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context) {}

    private static void list(File file, Context context) throws IOException, InterruptedException {
      String[] names = file.list();
      String text = names != null ? "folder" : file.exists() ? Files.readString(file.toPath()) : "missing";
      context.write(new Text(file.getPath()), new Text(text.length() > 20 ? text.length() + " bytes" : text));
      if (names == null) return;
      Arrays.sort(names);
      for (String name : names) {
        if (!name.startsWith(".")) list(new File(file, name), context);
      }
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(Lister.class);
    job.setNumReduceTasks(0);
    job.addCacheArchive(new URI("archives/words.zip#words"));
    for (int i = 1; i < 5; i++) job.addCacheArchive(new URI("archives/" + LINKS[i]));
    job.addArchiveToClassPath(new Path("archives/library.jar"));
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.out.println(job.waitForCompletion(false));

    Job broken = Job.getInstance();
    broken.addCacheArchive(new URI("archives/absent.zip"));
    FileInputFormat.addInputPath(broken, new Path(args[0]));
    FileOutputFormat.setOutputPath(broken, new Path("unused"));
    try {
      broken.submit();
    } catch (IOException e) {
      System.out.println(e.getClass());
    }
  }
}
