package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import shufflelab.hadoop.InputRoutes;

/** Gives input paths their own formats and mappers. */
public class MultipleInputs {
  public static void addInputPath(JobConf conf, Path path, Class<? extends InputFormat> inputFormatClass) {
    InputRoutes.add(conf, org.apache.hadoop.mapreduce.lib.input.MultipleInputs.DIR_FORMATS, path, inputFormatClass);
    conf.setInputFormat(DelegatingInputFormat.class);
  }

  public static void addInputPath(
      JobConf conf, Path path, Class<? extends InputFormat> inputFormatClass, Class<? extends Mapper> mapperClass) {
    addInputPath(conf, path, inputFormatClass);
    InputRoutes.add(conf, org.apache.hadoop.mapreduce.lib.input.MultipleInputs.DIR_MAPPERS, path, mapperClass);
    conf.setMapperClass(DelegatingMapper.class);
  }
}
