package org.apache.hadoop.fs;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** Finds the file system of a scheme and host. Callers share one until it is closed. */
final class FileSystems {
  static final Map<String, FileSystem> OPEN = new HashMap<>();

  private FileSystems() {}

  static FileSystem get(String scheme, String authority, Configuration conf) throws IOException {
    if (scheme == null || authority == null && !scheme.equals("file")) {
      String name = defaultName(conf);
      if (name.equals(FileSystem.DEFAULT_FS)) return shared(scheme == null ? "file" : scheme, null, conf);
      URI fallback = URI.create(name);
      if (fallback.getScheme() == null) throw new IllegalArgumentException("No scheme in default FS: " + fallback);
      if (scheme == null || scheme.equals(fallback.getScheme())) {
        return shared(fallback.getScheme(), fallback.getAuthority(), conf);
      }
    }
    return shared(scheme, authority, conf);
  }

  static FileSystem make(String scheme, String authority, Configuration conf) {
    WorkspaceFileSystem fs = scheme.equals("file") ? new LocalFileSystem() : new DistributedFileSystem();
    fs.bind(scheme, scheme.equals("file") ? null : authority, conf);
    return fs;
  }

  static String defaultName(Configuration conf) {
    return withScheme(conf.getTrimmed(FileSystem.FS_DEFAULT_NAME_KEY, FileSystem.DEFAULT_FS));
  }

  static String withScheme(String name) {
    if (name.equals("local")) return FileSystem.DEFAULT_FS;
    return name.contains("/") ? name : "hdfs://" + name;
  }

  // Every scheme is the local workspace, so the local switch turns the cache off for all of them.
  private static FileSystem shared(String scheme, String authority, Configuration conf) {
    if (conf.getBoolean("fs.file.impl.disable.cache", false)
        || conf.getBoolean("fs." + scheme + ".impl.disable.cache", false)) {
      return make(scheme, authority, conf);
    }
    String key = scheme + "://" + authority;
    if (!OPEN.containsKey(key)) OPEN.put(key, make(scheme, authority, conf));
    return OPEN.get(key);
  }
}
