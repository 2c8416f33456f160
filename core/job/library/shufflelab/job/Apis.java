package shufflelab.job;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Tells the two APIs apart. */
final class Apis {
  private static final String OLD_INPUT = "mapred.input.format.class";
  private static final String OLD_MAPPER = "mapred.mapper.class";
  private static final String OLD_PARTITIONER = "mapred.partitioner.class";
  static final String OLD_COMBINER = "mapred.combiner.class";
  private static final String OLD_REDUCER = "mapred.reducer.class";
  private static final String OLD_OUTPUT = "mapred.output.format.class";
  private static final String OLD = "org.apache.hadoop.mapred.";
  private static final String NEW = "org.apache.hadoop.mapreduce.";

  private Apis() {}

  /** Settles which API each phase uses, and refuses classes of the other. */
  static void choose(JobConf conf) throws IOException {
    boolean reduces = conf.getNumReduceTasks() != 0;
    conf.setBooleanIfUnset("mapred.mapper.new-api", conf.get(OLD_MAPPER) == null);
    if (conf.getUseNewMapper()) {
      refuse(conf, "new map API", OLD_INPUT, OLD_MAPPER, reduces ? OLD_PARTITIONER : OLD_OUTPUT);
    } else {
      refuse(conf, "map compatibility", MRJobConfig.INPUT_FORMAT_CLASS_ATTR, MRJobConfig.MAP_CLASS_ATTR,
          reduces ? MRJobConfig.PARTITIONER_CLASS_ATTR : MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR);
    }
    if (!reduces) return;
    conf.setBooleanIfUnset("mapred.reducer.new-api", conf.get(OLD_REDUCER) == null);
    if (conf.getUseNewReducer()) {
      refuse(conf, "new reduce API", OLD_OUTPUT, OLD_REDUCER);
    } else {
      refuse(conf, "reduce compatibility", MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, MRJobConfig.REDUCE_CLASS_ATTR);
    }
  }

  static boolean hasNewOutput(JobConf conf) {
    return conf.getNumReduceTasks() == 0 ? conf.getUseNewMapper() : conf.getUseNewReducer();
  }

  /** As JobHost.run takes them. */
  static String[] classNames(JobConf conf) {
    boolean newMap = conf.getUseNewMapper();
    boolean newOutput = hasNewOutput(conf);
    String key = conf.get(MRJobConfig.OUTPUT_KEY_CLASS, "org.apache.hadoop.io.LongWritable");
    String value = conf.get(MRJobConfig.OUTPUT_VALUE_CLASS, "org.apache.hadoop.io.Text");
    return new String[] {
      newMap ? conf.get(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, NEW + "lib.input.TextInputFormat")
          : conf.get(OLD_INPUT, OLD + "TextInputFormat"),
      newMap ? conf.get(MRJobConfig.MAP_CLASS_ATTR, NEW + "Mapper") : conf.get(OLD_MAPPER, OLD + "lib.IdentityMapper"),
      conf.get(MRJobConfig.MAP_OUTPUT_KEY_CLASS, key),
      conf.get(MRJobConfig.MAP_OUTPUT_VALUE_CLASS, value),
      newMap ? conf.get(MRJobConfig.PARTITIONER_CLASS_ATTR, NEW + "lib.partition.HashPartitioner")
          : conf.get(OLD_PARTITIONER, OLD + "lib.HashPartitioner"),
      conf.get(MRJobConfig.KEY_COMPARATOR),
      combinerName(conf),
      conf.get(MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS),
      conf.get(MRJobConfig.GROUP_COMPARATOR_CLASS),
      newOutput ? conf.get(MRJobConfig.REDUCE_CLASS_ATTR, NEW + "Reducer")
          : conf.get(OLD_REDUCER, OLD + "lib.IdentityReducer"),
      key,
      value,
      newOutput ? conf.get(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, NEW + "lib.output.TextOutputFormat")
          : conf.get(OLD_OUTPUT, OLD + "TextOutputFormat")
    };
  }

  /** Null if the job has no combiner. */
  static String combinerName(JobConf conf) {
    return conf.get(OLD_COMBINER, conf.get(MRJobConfig.COMBINE_CLASS_ATTR));
  }

  private static void refuse(JobConf conf, String mode, String... properties) throws IOException {
    for (String property : properties) {
      if (conf.get(property) != null) throw new IOException(property + " is incompatible with " + mode + " mode.");
    }
  }
}
