package shufflelab.hadoop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/** The links of a chain as the job's configuration holds them. On the reduce side the first is the reducer. */
public enum ChainLinks {
  MAP_SIDE("mapreduce.chain.mapper."),
  REDUCE_SIDE("mapreduce.chain.reducer.");

  /** The classes of a record's key and value. */
  public record Types(Class<?> key, Class<?> value) {}

  /** A link, with the job's configuration overlaid by its own. */
  public record Link(Class<?> type, Types output, boolean byValue, JobConf conf) {}

  private final String prefix;

  ChainLinks(String prefix) {
    this.prefix = prefix;
  }

  public static void setReducer(Configuration job, Class<?> reducer, Types output, boolean byValue, Configuration own) {
    if (REDUCE_SIDE.size(job) > 0) throw new IllegalStateException("Reducer has been already set");
    REDUCE_SIDE.append(job, reducer, output, byValue, own);
  }

  public void addMapper(
      Configuration job, Class<?> mapper, Types input, Types output, boolean byValue, Configuration own) {
    int size = size(job);
    if (size > 0) {
      checkFits(job, size - 1, "key", input.key());
      checkFits(job, size - 1, "value", input.value());
    } else if (this == REDUCE_SIDE) {
      throw new IllegalStateException("A Mapper can be added to the chain only after the Reducer has been set");
    }
    append(job, mapper, output, byValue, own);
  }

  public List<Link> read(Configuration job) {
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < size(job); i++) {
      JobConf conf = new JobConf(job);
      String own = prefix + i + ".config.";
      for (String name : job.getPropsWithPrefix(own).keySet()) conf.set(name, job.getRaw(own + name));
      Types output = new Types(classOf(job, i, "key"), classOf(job, i, "value"));
      links.add(new Link(classOf(job, i, "class"), output, job.getBoolean(prefix + i + ".byValue", true), conf));
    }
    return links;
  }

  private int size(Configuration job) {
    return job.getInt(prefix + "size", 0);
  }

  private Class<?> classOf(Configuration job, int index, String role) {
    return Classes.named(job.get(prefix + index + "." + role));
  }

  private void append(Configuration job, Class<?> type, Types output, boolean byValue, Configuration own) {
    int index = size(job);
    // Many programs pass the job's own configuration, whose earlier links need not be kept again.
    for (Map.Entry<String, String> entry : own == null ? new Configuration() : new Configuration(own)) {
      if (entry.getKey().startsWith("mapreduce.chain.")) continue;
      job.set(prefix + index + ".config." + entry.getKey(), entry.getValue());
    }
    job.set(prefix + index + ".class", type.getName());
    job.set(prefix + index + ".key", output.key().getName());
    job.set(prefix + index + ".value", output.value().getName());
    job.setBoolean(prefix + index + ".byValue", byValue);
    job.setInt(prefix + "size", index + 1);
  }

  private void checkFits(Configuration job, int previous, String role, Class<?> input) {
    if (input.isAssignableFrom(classOf(job, previous, role))) return;
    String message = this == REDUCE_SIDE && previous == 0
        ? "The Reducer output # class does not match the Mapper input # class"
        : "The specified Mapper input # class does not match the previous Mapper's output # class.";
    throw new IllegalArgumentException(message.replace("#", role));
  }
}
