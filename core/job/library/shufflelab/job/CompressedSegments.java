package shufflelab.job;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.ReflectionUtils;

/** Segments travel uncompressed. If a job asks for zlib or gzip, this measures them as Hadoop's counters would. */
final class CompressedSegments extends OutputStream {
  private static final String CODECS = "org.apache.hadoop.io.compress.(Default|Deflate|Gzip)Codec";
  private static final byte[] END_MARKER = {-1, -1};

  private long written;

  /** Adds to the counter what compressing the task's segments changes. */
  static void correct(TaskCounter counter, JobConf conf) throws IOException {
    if (!conf.get(MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC).matches(CODECS)) return;
    CompressionCodec codec =
        ReflectionUtils.newInstance(Compression.codecClass(conf, MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC, null), conf);
    CompressedSegments compressed = new CompressedSegments();
    long plain = 0;
    for (int segment = 0; segment < TaskHost.segmentCount(); segment++) {
      try (OutputStream out = codec.createOutputStream(compressed)) {
        int offset = 0;
        for (byte[] piece; (piece = TaskHost.segmentPiece(segment, offset)).length > 0; offset += piece.length) {
          out.write(piece);
        }
        out.write(END_MARKER);
        plain += offset + END_MARKER.length;
      }
    }
    TaskHost.addToFrameworkCounter(counter.name(), compressed.written - plain);
  }

  public void write(int value) {
    written++;
  }

  public void write(byte[] bytes, int offset, int length) {
    written += length;
  }
}
