package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;

/** A codec whose files can be read from the middle. */
public interface SplittableCompressionCodec extends CompressionCodec {
  SplitCompressionInputStream createInputStream(InputStream in, Decompressor decompressor, long start, long end,
      READ_MODE readMode) throws IOException;

  enum READ_MODE { CONTINUOUS, BYBLOCK }
}
