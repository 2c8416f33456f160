package shufflelab.job;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import shufflelab.hadoop.Settings;

/** What the FileOutputFormats of both APIs share. */
public final class OutputFiles {
  public static final String FOLDER = "mapreduce.output.fileoutputformat.outputdir";
  public static final String COMPRESS = "mapreduce.output.fileoutputformat.compress";
  public static final String CODEC = "mapreduce.output.fileoutputformat.compress.codec";
  public static final String MARK_SUCCESS = "mapreduce.fileoutputcommitter.marksuccessfuljobs";
  public static final String SUCCESS = "_SUCCESS";

  private OutputFiles() {}

  /** Null if the job has none. */
  public static Path folder(Configuration conf) {
    return Settings.path(conf, FOLDER);
  }

  public static void requireAbsent(Configuration conf, Path folder) throws IOException {
    if (folder.getFileSystem(conf).exists(folder)) {
      throw new FileAlreadyExistsException("Output directory " + folder + " already exists");
    }
  }

  public static void makeFolder(Configuration conf, Path folder) throws IOException {
    if (folder != null) folder.getFileSystem(conf).mkdirs(folder);
  }

  public static void markSuccess(Configuration conf, Path folder) throws IOException {
    if (folder == null || !conf.getBoolean(MARK_SUCCESS, true)) return;
    folder.getFileSystem(conf).create(new Path(folder, SUCCESS)).close();
  }
}
