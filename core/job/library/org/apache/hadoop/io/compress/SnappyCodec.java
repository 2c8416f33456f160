package org.apache.hadoop.io.compress;

public class SnappyCodec extends AbsentCodec {
  public String getDefaultExtension() {
    return ".snappy";
  }
}
