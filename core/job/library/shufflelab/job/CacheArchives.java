package shufflelab.job;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.MRJobConfig;
import shufflelab.hadoop.Settings;
import shufflelab.io.FileTrees;
import shufflelab.io.TemporaryNames;

/** The archives of the distributed cache, which lie unpacked in a hidden folder while their job runs. */
final class CacheArchives implements AutoCloseable {
  private final File folder = TemporaryNames.unused(null, ".archives-", "");

  /** Null if the job has none. */
  static CacheArchives unpack(Configuration conf) throws IOException {
    URI[] uris = CacheFiles.uris(conf, MRJobConfig.CACHE_ARCHIVES);
    if (uris == null) return null;
    CacheArchives archives = new CacheArchives();
    conf.unset(MRJobConfig.CACHE_LOCALARCHIVES);
    try {
      for (int i = 0; i < uris.length; i++) {
        File archive = new File(CacheFiles.placeOf(uris[i], conf));
        File target = new File(archives.folder, i + "/" + archive.getName());
        Settings.append(conf, MRJobConfig.CACHE_LOCALARCHIVES, unpack(archive, target));
      }
    } catch (IOException e) {
      archives.close();
      throw e;
    }
    return archives;
  }

  public void close() {
    FileTrees.deleteQuietly(folder);
  }

  /** Returns where its content is; a file of any other kind stays as it is. */
  private static File unpack(File archive, File target) throws IOException {
    String name = archive.getName().toLowerCase(Locale.ROOT);
    if (name.endsWith(".zip") || name.endsWith(".jar")) {
      FileUtil.unZip(archive, target);
    } else if (name.endsWith(".tar") || name.endsWith(".tar.gz") || name.endsWith(".tgz")) {
      FileUtil.unTar(archive, target);
    } else {
      return archive;
    }
    return target;
  }
}
