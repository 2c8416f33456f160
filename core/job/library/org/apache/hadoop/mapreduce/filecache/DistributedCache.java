package org.apache.hadoop.mapreduce.filecache;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import shufflelab.hadoop.Settings;
import shufflelab.job.CacheFiles;

/** Names files that every task can open. */
@Deprecated
public class DistributedCache {
  public static void addCacheFile(URI uri, Configuration conf) {
    Settings.append(conf, MRJobConfig.CACHE_FILES, uri);
  }

  public static void addCacheArchive(URI uri, Configuration conf) {
    Settings.append(conf, MRJobConfig.CACHE_ARCHIVES, uri);
  }

  public static void setCacheFiles(URI[] files, Configuration conf) {
    CacheFiles.set(conf, MRJobConfig.CACHE_FILES, files);
  }

  public static void setCacheArchives(URI[] archives, Configuration conf) {
    CacheFiles.set(conf, MRJobConfig.CACHE_ARCHIVES, archives);
  }

  public static URI[] getCacheFiles(Configuration conf) throws IOException {
    return CacheFiles.uris(conf, MRJobConfig.CACHE_FILES);
  }

  public static URI[] getCacheArchives(Configuration conf) throws IOException {
    return CacheFiles.uris(conf, MRJobConfig.CACHE_ARCHIVES);
  }

  public static Path[] getLocalCacheFiles(Configuration conf) throws IOException {
    return CacheFiles.paths(conf, MRJobConfig.CACHE_LOCALFILES);
  }

  public static Path[] getLocalCacheArchives(Configuration conf) throws IOException {
    return CacheFiles.paths(conf, MRJobConfig.CACHE_LOCALARCHIVES);
  }

  public static void addFileToClassPath(Path file, Configuration conf) throws IOException {
    addFileToClassPath(file, conf, file.getFileSystem(conf));
  }

  public static void addFileToClassPath(Path file, Configuration conf, FileSystem fs) {
    CacheFiles.addToClassPath(conf, file, fs);
  }

  public static void addArchiveToClassPath(Path archive, Configuration conf) throws IOException {
    addArchiveToClassPath(archive, conf, archive.getFileSystem(conf));
  }

  public static void addArchiveToClassPath(Path archive, Configuration conf, FileSystem fs) throws IOException {
    CacheFiles.addArchiveToClassPath(conf, archive, fs);
  }

  public static Path[] getArchiveClassPaths(Configuration conf) {
    return CacheFiles.paths(conf, MRJobConfig.CLASSPATH_ARCHIVES);
  }

  public static Path[] getFileClassPaths(Configuration conf) {
    return CacheFiles.paths(conf, MRJobConfig.CLASSPATH_FILES);
  }

  /** Links are always made. */
  public static void createSymlink(Configuration conf) {}

  public static boolean getSymlink(Configuration conf) {
    return true;
  }
}
