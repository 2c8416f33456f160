package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.InputRoutes;
import shufflelab.hadoop.RoutedSplit;

/** Leaves each path to the format that MultipleInputs gave it. */
public class DelegatingInputFormat<K, V> extends InputFormat<K, V> {
  public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
    Job part = Job.getInstance(job.getConfiguration());
    List<InputSplit> splits = new ArrayList<>();
    for (InputRoutes.Route route : InputRoutes.of(job.getConfiguration())) {
      var format = (InputFormat<K, V>) ReflectionUtils.newInstance(route.format(), job.getConfiguration());
      FileInputFormat.setInputPaths(part, route.paths().toArray(new Path[0]));
      Class<?> mapper = route.mapper();
      if (mapper == null) mapper = job.getConfiguration().getClass(MRJobConfig.MAP_CLASS_ATTR, Mapper.class);
      for (InputSplit split : format.getSplits(part)) {
        splits.add(new TaggedInputSplit(new RoutedSplit(split, route.format(), mapper)));
      }
    }
    return splits;
  }

  public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    return new DelegatingRecordReader<K, V>(split, context);
  }
}
