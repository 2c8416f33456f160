package org.apache.hadoop.io.compress;

import org.apache.hadoop.conf.Configuration;

/** Lends compressors. They are cheap here, so none is kept. */
public class CodecPool {
  public static Compressor getCompressor(CompressionCodec codec) {
    return codec.createCompressor();
  }

  public static Compressor getCompressor(CompressionCodec codec, Configuration conf) {
    return codec.createCompressor();
  }

  public static Decompressor getDecompressor(CompressionCodec codec) {
    return codec.createDecompressor();
  }

  public static void returnCompressor(Compressor compressor) {
    if (compressor != null) compressor.end();
  }

  public static void returnDecompressor(Decompressor decompressor) {
    if (decompressor != null) decompressor.end();
  }
}
