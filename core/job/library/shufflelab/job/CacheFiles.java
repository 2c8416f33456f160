package shufflelab.job;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.StringUtils;
import shufflelab.hadoop.Places;
import shufflelab.io.Workspace;

/** The distributed cache. Its files stay where they are, and get a second name in the working folder. */
public final class CacheFiles {
  private CacheFiles() {}

  public static void set(Configuration conf, String property, URI[] uris) {
    conf.unset(property);
    for (URI uri : uris) add(conf, property, uri);
  }

  public static void add(Configuration conf, String property, Object entry) {
    String known = conf.get(property);
    conf.set(property, known == null ? entry.toString() : known + "," + entry);
  }

  public static void addToClassPath(Configuration conf, Path file) throws IOException {
    add(conf, MRJobConfig.CLASSPATH_FILES, file);
    add(conf, MRJobConfig.CACHE_FILES, file.getFileSystem(conf).makeQualified(file).toUri());
  }

  /** Null if there are none. */
  public static URI[] uris(Configuration conf, String property) {
    String[] names = conf.getStrings(property);
    if (names == null) return null;
    URI[] uris = new URI[names.length];
    for (int i = 0; i < uris.length; i++) uris[i] = URI.create(names[i]);
    return uris;
  }

  /** Null if there are none. */
  public static Path[] paths(Configuration conf, String property) {
    return StringUtils.stringToPath(conf.getStrings(property));
  }

  /** In the driver: takes over the files of -files, and checks that all exist. */
  static void prepare(Configuration conf) throws IOException {
    if (conf.get(MRJobConfig.CACHE_ARCHIVES) != null || conf.get("tmparchives") != null) {
      throw new IOException("ShuffleLab does not unpack cache archives; add their files with addCacheFile");
    }
    if (conf.get("tmpfiles") != null) add(conf, MRJobConfig.CACHE_FILES, conf.get("tmpfiles"));
    if (conf.get(MRJobConfig.CACHE_FILES) != null) locate(conf);
  }

  /** In a task. A name that is taken keeps its file. */
  static void link(Configuration conf) throws IOException {
    URI[] uris = uris(conf, MRJobConfig.CACHE_FILES);
    Path[] files = paths(conf, MRJobConfig.CACHE_LOCALFILES);
    for (int i = 0; i < uris.length; i++) {
      String name = uris[i].getFragment() != null ? uris[i].getFragment() : files[i].getName();
      if (Workspace.size(name) == Workspace.MISSING) Workspace.alias(name, Places.of(files[i]));
    }
  }

  private static void locate(Configuration conf) throws IOException {
    conf.unset(MRJobConfig.CACHE_LOCALFILES);
    for (URI uri : uris(conf, MRJobConfig.CACHE_FILES)) {
      FileStatus file = FileSystem.get(uri, conf).getFileStatus(new Path(uri.getPath()));
      add(conf, MRJobConfig.CACHE_LOCALFILES, Places.of(file.getPath()));
    }
  }
}
