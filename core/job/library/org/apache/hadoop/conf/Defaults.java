package org.apache.hadoop.conf;

/** Those of Hadoop's default settings that bear on a job. */
final class Defaults {
  static final PropertyTable TABLE = new PropertyTable("""

      file.blocksize=67108864
      file.replication=1
      fs.defaultFS=file:///
      fs.permissions.umask-mode=022
      fs.trash.interval=0
      hadoop.tmp.dir=/tmp/hadoop-${user.name}
      io.bytes.per.checksum=512
      io.file.buffer.size=4096
      io.map.index.interval=128
      io.map.index.skip=0
      io.seqfile.compress.blocksize=1000000
      io.serializations=org.apache.hadoop.io.serializer.WritableSerialization, \
      org.apache.hadoop.io.serializer.avro.AvroSpecificSerialization, \
      org.apache.hadoop.io.serializer.avro.AvroReflectSerialization
      mapreduce.fileoutputcommitter.algorithm.version=2
      mapreduce.framework.name=local
      mapreduce.input.fileinputformat.list-status.num-threads=1
      mapreduce.input.fileinputformat.split.minsize=0
      mapreduce.input.lineinputformat.linespermap=1
      mapreduce.job.counters.max=120
      mapreduce.job.maps=2
      mapreduce.job.queuename=default
      mapreduce.job.reduce.slowstart.completedmaps=0.05
      mapreduce.job.reduces=1
      mapreduce.job.ubertask.enable=false
      mapreduce.map.cpu.vcores=1
      mapreduce.map.log.level=INFO
      mapreduce.map.maxattempts=4
      mapreduce.map.memory.mb=-1
      mapreduce.map.output.compress=false
      mapreduce.map.output.compress.codec=org.apache.hadoop.io.compress.DefaultCodec
      mapreduce.map.sort.spill.percent=0.80
      mapreduce.map.speculative=true
      mapreduce.output.fileoutputformat.compress=false
      mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.DefaultCodec
      mapreduce.output.fileoutputformat.compress.type=RECORD
      mapreduce.reduce.cpu.vcores=1
      mapreduce.reduce.input.buffer.percent=0.0
      mapreduce.reduce.log.level=INFO
      mapreduce.reduce.maxattempts=4
      mapreduce.reduce.memory.mb=-1
      mapreduce.reduce.shuffle.input.buffer.percent=0.70
      mapreduce.reduce.shuffle.merge.percent=0.66
      mapreduce.reduce.shuffle.parallelcopies=5
      mapreduce.reduce.speculative=true
      mapreduce.task.io.sort.factor=10
      mapreduce.task.io.sort.mb=100
      mapreduce.task.profile=false
      mapreduce.task.timeout=600000
      """);

  private Defaults() {}

  static String sourceOf(String name) {
    return name.startsWith("mapreduce.") ? "mapred-default.xml" : "core-default.xml";
  }
}
