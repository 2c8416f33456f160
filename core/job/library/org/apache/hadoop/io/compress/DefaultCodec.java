package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** zlib's format. */
public class DefaultCodec extends StreamCodec {
  static final int BUFFER_SIZE = 4096;

  public String getDefaultExtension() {
    return ".deflate";
  }

  OutputStream compressing(OutputStream out) throws IOException {
    return new DeflaterOutputStream(out, new Deflater(level()), BUFFER_SIZE);
  }

  InputStream decompressing(InputStream in) throws IOException {
    return new InflaterInputStream(in, new Inflater(), BUFFER_SIZE) {
      // Streams that were joined end to end are read as one.
      public int read(byte[] bytes, int offset, int length) throws IOException {
        while (true) {
          int count = super.read(bytes, offset, length);
          if (count >= 0) return count;
          int left = inf.getRemaining();
          if (left == 0) left = len = in.read(buf);
          if (left < 0) return -1;
          inf.reset();
          inf.setInput(buf, len - left, left);
        }
      }
    };
  }

  final int level() {
    String name = getConf() == null ? null : getConf().getTrimmed("zlib.compress.level");
    if (name == null || name.equals("DEFAULT_COMPRESSION")) return Deflater.DEFAULT_COMPRESSION;
    int level = List.of("NO_COMPRESSION", "BEST_SPEED", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT",
        "BEST_COMPRESSION").indexOf(name);
    if (level < 0) throw new IllegalArgumentException("zlib.compress.level names no level: " + name);
    return level;
  }
}
