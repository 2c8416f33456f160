package shufflelab.job;

import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.mapred.JobConf;

/** What is left of a job's settings after Hadoop has sent them to the tasks as XML. */
final class TaskSettings {
  private TaskSettings() {}

  /** A setting that is empty or unset is back at its default. */
  static JobConf from(JobConf job) throws IOException {
    JobConf task = new JobConf();
    for (Map.Entry<String, String> setting : job) {
      String value = setting.getValue();
      if (value.isEmpty() || value.equals(task.getRaw(setting.getKey()))) continue;
      checkFitsXml(setting.getKey(), value);
      task.set(setting.getKey(), value);
    }
    return task;
  }

  private static void checkFitsXml(String name, String value) throws IOException {
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c >= ' ' || c == '\t' || c == '\n' || c == '\r') continue;
      throw new IOException("An invalid XML character (Unicode: 0x" + Integer.toHexString(c)
          + ") was found in the setting " + name + ", which Hadoop sends to the tasks as XML");
    }
  }
}
