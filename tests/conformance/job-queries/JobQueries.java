import java.util.Arrays;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapred.OutputLogFilter;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.SkipBadRecords;
import org.apache.hadoop.mapred.Utils;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Job;

/** Looking for a job in local mode, and settings that only a cluster acts on. */
public class JobQueries {
  static void show(String label, Callable<Object> question) {
    try {
      System.out.println(label + ": " + question.call());
    } catch (Exception e) {
      System.out.println(label + " throws " + e.getClass());
    }
  }

  static void showSkipping(JobConf conf) {
    Path folder = SkipBadRecords.getSkipOutputPath(conf);
    show("skipping", () -> Arrays.asList(SkipBadRecords.getAttemptsToStartSkipping(conf),
        SkipBadRecords.getAutoIncrMapperProcCount(conf), SkipBadRecords.getAutoIncrReducerProcCount(conf),
        SkipBadRecords.getMapperMaxSkipRecords(conf), SkipBadRecords.getReducerMaxSkipGroups(conf),
        folder == null ? null : folder.getParent().getName() + "/" + folder.getName()));
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf();
    showSkipping(conf);
    FileInputFormat.addInputPath(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    showSkipping(conf);
    SkipBadRecords.setAttemptsToStartSkipping(conf, 0);
    SkipBadRecords.setMapperMaxSkipRecords(conf, 5);
    SkipBadRecords.setReducerMaxSkipGroups(conf, 6);
    SkipBadRecords.setSkipOutputPath(conf, null);
    showSkipping(conf);
    JobConf changed = new JobConf(conf);
    SkipBadRecords.setAutoIncrMapperProcCount(changed, false);
    SkipBadRecords.setAutoIncrReducerProcCount(changed, false);
    SkipBadRecords.setSkipOutputPath(changed, new Path("skipped/records"));
    changed.setMapDebugScript("map.sh");
    changed.setReduceDebugScript("reduce.sh");
    changed.setKeepTaskFilesPattern(".*_m_.*");
    changed.setJobEndNotificationURI("done");
    JobClient.setTaskOutputFilter(changed, JobClient.TaskStatusFilter.ALL);
    show("filters", () -> JobClient.getTaskOutputFilter(conf) + " " + JobClient.getTaskOutputFilter(changed)
        + Arrays.toString(JobClient.TaskStatusFilter.values()));
    showSkipping(changed);
    Configuration defaults = new JobConf();
    TreeSet<String> settings = new TreeSet<>();
    changed.forEach(setting -> {
      boolean isNew = !setting.getValue().equals(defaults.getRaw(setting.getKey()));
      boolean isCurrent = setting.getKey().startsWith("mapreduce.");
      if (isNew && isCurrent && !setting.getValue().startsWith("file:")) settings.add(setting.toString());
    });
    settings.forEach(System.out::println);
    show("scripts", () -> Arrays.asList(conf.getMapDebugScript(), changed.getMapDebugScript(),
        changed.getReduceDebugScript(), changed.getKeepTaskFilesPattern(), changed.getJobEndNotificationURI()));

    JobClient client = new JobClient(conf);
    RunningJob running = client.submitJob(conf);
    running.waitForCompletion();
    JobID id = running.getID();
    show("other client", () -> new JobClient(conf).getJob(id));
    show("unknown job", () -> client.getJob(new JobID("none", 1)));
    show("cluster", () -> new Cluster(conf).getJob(id));

    Job job = Job.getInstance();
    LocalJobRunner.setLocalMaxRunningMaps(job, 3);
    LocalJobRunner.setLocalMaxRunningReduces(job, 4);
    show("at once", () -> LocalJobRunner.getLocalMaxRunningMaps(job) + " "
        + LocalJobRunner.getLocalMaxRunningReduces(job));

    PathFilter[] filters = {new OutputLogFilter(), new Utils.OutputFileUtils.OutputLogFilter(),
        new Utils.OutputFileUtils.OutputFilesFilter()};
    for (String name : new String[] {"out/part-0", "out/_SUCCESS", "out/_logs", "out/_logs/a", "a_logs", "out/_x"}) {
      show(name, () -> Arrays.stream(filters).map(filter -> filter.accept(new Path(name))).toList());
    }
    FileInputFormat.LOG.debug("A subclass may use this.");
  }
}
