package org.apache.hadoop.io.compress;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ReflectionUtils;

/** Finds the codec for a file's extension or for a name. */
public class CompressionCodecFactory {
  private static final String CODECS = "io.compression.codecs";
  private static final String PACKAGE = "org.apache.hadoop.io.compress.";
  // Each codec's name and extension. They are loaded only when asked for, since most files are plain.
  private static final String[] BUILT_IN = {
    "BZip2", ".bz2", "Default", ".deflate", "Deflate", ".deflate", "Gzip", ".gz", "Lz4", ".lz4", "Snappy", ".snappy",
    "ZStandard", ".zst"
  };

  private final Configuration conf;
  private final List<CompressionCodec> added = new ArrayList<>();

  public CompressionCodecFactory(Configuration conf) {
    this.conf = conf;
    if (conf.get(CODECS) == null) return;
    for (String name : conf.getTrimmedStrings(CODECS)) {
      if (!name.isEmpty() && !name.startsWith(PACKAGE)) added.add(load(name));
    }
  }

  public static void setCodecClasses(Configuration conf, List<Class> classes) {
    StringJoiner names = new StringJoiner(",");
    for (Class type : classes) names.add(type.getName());
    conf.set(CODECS, names.toString());
  }

  public static String removeSuffix(String name, String suffix) {
    return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
  }

  public CompressionCodec getCodec(Path file) {
    String name = file.getName().toLowerCase();
    for (CompressionCodec codec : added) {
      if (name.endsWith(codec.getDefaultExtension())) return codec;
    }
    for (int i = BUILT_IN.length - 2; i >= 0; i -= 2) {
      if (name.endsWith(BUILT_IN[i + 1])) return load(PACKAGE + BUILT_IN[i] + "Codec");
    }
    return null;
  }

  public CompressionCodec getCodecByClassName(String name) {
    CompressionCodec codec = getCodecByName(name);
    return codec != null && codec.getClass().getName().equals(name) ? codec : null;
  }

  public CompressionCodec getCodecByName(String name) {
    for (CompressionCodec codec : added) {
      if (isCalled(codec.getClass().getName(), name)) return codec;
    }
    for (int i = 0; i < BUILT_IN.length; i += 2) {
      if (isCalled(PACKAGE + BUILT_IN[i] + "Codec", name)) return load(PACKAGE + BUILT_IN[i] + "Codec");
    }
    return null;
  }

  public Class<? extends CompressionCodec> getCodecClassByName(String name) {
    CompressionCodec codec = getCodecByName(name);
    return codec == null ? null : codec.getClass();
  }

  private static boolean isCalled(String className, String name) {
    String simple = className.substring(className.lastIndexOf('.') + 1);
    return className.equals(name) || simple.equalsIgnoreCase(name) || simple.equalsIgnoreCase(name + "Codec");
  }

  private CompressionCodec load(String className) {
    try {
      return (CompressionCodec) ReflectionUtils.newInstance(conf.getClassByName(className), conf);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException("Compression codec " + className + " not found.", e);
    }
  }
}
