package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.InputRoutes;
import shufflelab.hadoop.RoutedSplit;

/** Leaves each path to the format that MultipleInputs gave it. */
public class DelegatingInputFormat<K, V> implements InputFormat<K, V> {
  public InputSplit[] getSplits(JobConf conf, int numSplits) throws IOException {
    JobConf part = new JobConf(conf);
    List<InputSplit> splits = new ArrayList<>();
    for (InputRoutes.Route route : InputRoutes.of(conf)) {
      var format = (InputFormat<K, V>) ReflectionUtils.newInstance(route.format(), conf);
      FileInputFormat.setInputPaths(part, route.paths().toArray(new Path[0]));
      Class<?> mapper = route.mapper() != null ? route.mapper() : conf.getMapperClass();
      for (InputSplit split : format.getSplits(part, numSplits)) {
        splits.add(new TaggedInputSplit(new RoutedSplit(split, route.format(), mapper)));
      }
    }
    return splits.toArray(new InputSplit[0]);
  }

  public RecordReader<K, V> getRecordReader(InputSplit split, JobConf conf, Reporter reporter) throws IOException {
    TaggedInputSplit tagged = (TaggedInputSplit) split;
    InputFormat<K, V> format = ReflectionUtils.newInstance(tagged.getInputFormatClass(), conf);
    return format.getRecordReader(tagged.getInputSplit(), conf, reporter);
  }
}
