package org.apache.hadoop.io.compress;

public class ZStandardCodec extends AbsentCodec {
  public String getDefaultExtension() {
    return ".zst";
  }
}
