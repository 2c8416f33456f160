package org.apache.hadoop.mapreduce.lib.input;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import shufflelab.hadoop.InputRoutes;

/** Gives input paths their own formats and mappers. */
public class MultipleInputs {
  public static final String DIR_FORMATS = "mapreduce.input.multipleinputs.dir.formats";
  public static final String DIR_MAPPERS = "mapreduce.input.multipleinputs.dir.mappers";

  public static void addInputPath(Job job, Path path, Class<? extends InputFormat> inputFormatClass) {
    InputRoutes.add(job.getConfiguration(), DIR_FORMATS, path, inputFormatClass);
    job.setInputFormatClass(DelegatingInputFormat.class);
  }

  public static void addInputPath(
      Job job, Path path, Class<? extends InputFormat> inputFormatClass, Class<? extends Mapper> mapperClass) {
    addInputPath(job, path, inputFormatClass);
    InputRoutes.add(job.getConfiguration(), DIR_MAPPERS, path, mapperClass);
    job.setMapperClass(DelegatingMapper.class);
  }
}
