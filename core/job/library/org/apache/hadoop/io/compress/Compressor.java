package org.apache.hadoop.io.compress;

/** Handed from CodecPool to a codec's stream. Here the stream does the work itself. */
public interface Compressor {
  void reset();

  void end();
}
