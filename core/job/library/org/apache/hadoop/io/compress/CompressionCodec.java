package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A compressed format: its streams and its file name extension. */
public interface CompressionCodec {
  CompressionOutputStream createOutputStream(OutputStream out) throws IOException;

  CompressionOutputStream createOutputStream(OutputStream out, Compressor compressor) throws IOException;

  Class<? extends Compressor> getCompressorType();

  Compressor createCompressor();

  CompressionInputStream createInputStream(InputStream in) throws IOException;

  CompressionInputStream createInputStream(InputStream in, Decompressor decompressor) throws IOException;

  Class<? extends Decompressor> getDecompressorType();

  Decompressor createDecompressor();

  String getDefaultExtension();
}
