package org.apache.hadoop.filecache;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import shufflelab.hadoop.Settings;

/** Names files that every task can open. */
@Deprecated
public class DistributedCache extends org.apache.hadoop.mapreduce.filecache.DistributedCache {
  public static final String CACHE_FILES = MRJobConfig.CACHE_FILES;
  public static final String CACHE_ARCHIVES = MRJobConfig.CACHE_ARCHIVES;
  public static final String CACHE_LOCALFILES = MRJobConfig.CACHE_LOCALFILES;
  public static final String CACHE_LOCALARCHIVES = MRJobConfig.CACHE_LOCALARCHIVES;

  public static void addLocalFiles(Configuration conf, String files) {
    Settings.append(conf, CACHE_LOCALFILES, files);
  }

  public static void setLocalFiles(Configuration conf, String files) {
    conf.set(CACHE_LOCALFILES, files);
  }

  public static FileStatus getFileStatus(Configuration conf, URI cache) throws IOException {
    return FileSystem.get(cache, conf).getFileStatus(new Path(cache.getPath()));
  }
}
