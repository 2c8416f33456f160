package shufflelab.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat;

/** The record length that a job with fixed-length input must set. */
public final class FixedRecords {
  private FixedRecords() {}

  public static int length(Configuration conf) throws IOException {
    int length = FixedLengthInputFormat.getRecordLength(conf);
    if (length > 0) return length;
    throw new IOException(
        "Fixed record length " + length + " is invalid.  It should be set to a value greater than zero");
  }
}
