package org.apache.hadoop.io.compress;

public class Lz4Codec extends AbsentCodec {
  public String getDefaultExtension() {
    return ".lz4";
  }
}
