package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import shufflelab.zip.Bzip2Input;
import shufflelab.zip.Bzip2Output;

/** bzip2. Unlike Hadoop's, it reads a file only from its start, so that one map task reads all of it. */
public class BZip2Codec extends StreamCodec {
  public String getDefaultExtension() {
    return ".bz2";
  }

  OutputStream compressing(OutputStream out) throws IOException {
    return new Bzip2Output(out);
  }

  InputStream decompressing(InputStream in) throws IOException {
    return new Bzip2Input(in);
  }
}
