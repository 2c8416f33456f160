package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;

public abstract class SplitCompressionInputStream extends CompressionInputStream {
  private long start;
  private long end;

  public SplitCompressionInputStream(InputStream in, long start, long end) throws IOException {
    super(in);
    this.start = start;
    this.end = end;
  }

  public long getAdjustedStart() {
    return start;
  }

  public long getAdjustedEnd() {
    return end;
  }

  protected void setStart(long start) {
    this.start = start;
  }

  protected void setEnd(long end) {
    this.end = end;
  }
}
