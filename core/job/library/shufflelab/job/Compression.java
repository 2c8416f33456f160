package shufflelab.job;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.util.ReflectionUtils;

/** Finds codecs, without loading any for a file that plainly needs none. */
public final class Compression {
  private Compression() {}

  public static boolean isCompressed(Configuration conf, Path file) {
    String name = file.getName();
    boolean mayBe = switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase()) {
      case "gz", "deflate", "bz2", "lz4", "snappy", "zst" -> true;
      default -> conf.get("io.compression.codecs") != null;
    };
    return mayBe && hasCodec(conf, file);
  }

  static InputStream decompress(Configuration conf, Path file, InputStream in) throws IOException {
    return new CompressionCodecFactory(conf).getCodec(file).createInputStream(in);
  }

  public static Class<? extends CompressionCodec> codecClass(Configuration conf, String property,
      Class<? extends CompressionCodec> otherwise) {
    String name = conf.get(property);
    try {
      return name == null ? otherwise : conf.getClassByName(name).asSubclass(CompressionCodec.class);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException("Compression codec " + name + " was not found.", e);
    }
  }

  static String outputExtension(Configuration conf) {
    return outputCodec(conf).getDefaultExtension();
  }

  static DataOutputStream compress(Configuration conf, OutputStream out) throws IOException {
    return new DataOutputStream(outputCodec(conf).createOutputStream(out));
  }

  private static CompressionCodec outputCodec(Configuration conf) {
    return ReflectionUtils.newInstance(codecClass(conf, OutputFiles.CODEC, GzipCodec.class), conf);
  }

  private static boolean hasCodec(Configuration conf, Path file) {
    return new CompressionCodecFactory(conf).getCodec(file) != null;
  }
}
