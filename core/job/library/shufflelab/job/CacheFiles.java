package shufflelab.job;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.StringUtils;
import shufflelab.hadoop.Places;
import shufflelab.hadoop.Settings;
import shufflelab.io.Workspace;

/** The distributed cache. Its files stay where they are, and get a second name in the working folder. */
public final class CacheFiles {
  private CacheFiles() {}

  public static void set(Configuration conf, String property, URI[] uris) {
    conf.unset(property);
    for (URI uri : uris) Settings.append(conf, property, uri);
  }

  public static void addToClassPath(Configuration conf, Path file, FileSystem fs) {
    Settings.append(conf, MRJobConfig.CLASSPATH_FILES, file);
    Settings.append(conf, MRJobConfig.CACHE_FILES, fs.makeQualified(file).toUri());
  }

  public static void addArchiveToClassPath(Configuration conf, Path archive, FileSystem fs) {
    Settings.append(conf, MRJobConfig.CLASSPATH_ARCHIVES, archive);
    Settings.append(conf, MRJobConfig.CACHE_ARCHIVES, fs.makeQualified(archive).toUri());
  }

  /** Null if there are none. */
  public static URI[] uris(Configuration conf, String property) {
    return StringUtils.stringToURI(conf.getStrings(property));
  }

  /** Null if there are none. */
  public static Path[] paths(Configuration conf, String property) {
    return StringUtils.stringToPath(conf.getStrings(property));
  }

  /** In the driver: takes over what -files and -archives name, and checks that the files exist. */
  static void prepare(Configuration conf) throws IOException {
    if (conf.get("tmparchives") != null) Settings.append(conf, MRJobConfig.CACHE_ARCHIVES, conf.get("tmparchives"));
    if (conf.get("tmpfiles") != null) Settings.append(conf, MRJobConfig.CACHE_FILES, conf.get("tmpfiles"));
    if (conf.get(MRJobConfig.CACHE_FILES) == null) return;
    conf.unset(MRJobConfig.CACHE_LOCALFILES);
    for (URI uri : uris(conf, MRJobConfig.CACHE_FILES)) {
      Settings.append(conf, MRJobConfig.CACHE_LOCALFILES, placeOf(uri, conf));
    }
  }

  /** In a task. A name that is taken keeps its file. */
  static void link(Configuration conf, boolean archives) throws IOException {
    URI[] uris = uris(conf, archives ? MRJobConfig.CACHE_ARCHIVES : MRJobConfig.CACHE_FILES);
    Path[] files = paths(conf, archives ? MRJobConfig.CACHE_LOCALARCHIVES : MRJobConfig.CACHE_LOCALFILES);
    for (int i = 0; i < uris.length; i++) {
      String name = uris[i].getFragment() != null ? uris[i].getFragment() : files[i].getName();
      if (Workspace.size(name) == Workspace.MISSING) Workspace.alias(name, Places.of(files[i]));
    }
  }

  /** Throws if nothing is there. */
  static String placeOf(URI uri, Configuration conf) throws IOException {
    return Places.of(FileSystem.get(uri, conf).getFileStatus(new Path(uri.getPath())).getPath());
  }
}
