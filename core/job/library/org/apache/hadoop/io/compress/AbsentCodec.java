package org.apache.hadoop.io.compress;

import java.io.InputStream;
import java.io.OutputStream;

/** A codec that a job may name for its map output, which is never really compressed here, but not use on a file. */
abstract class AbsentCodec extends StreamCodec {
  OutputStream compressing(OutputStream out) {
    throw refusal();
  }

  InputStream decompressing(InputStream in) {
    throw refusal();
  }

  private RuntimeException refusal() {
    return new UnsupportedOperationException("ShuffleLab cannot read or write the format of " + getClass().getName());
  }
}
