package org.apache.hadoop.fs;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import shufflelab.hadoop.Places;
import shufflelab.io.FileTrees;
import shufflelab.zip.Archives;

/** Copies and deletes files and folders. */
public class FileUtil {
  public static Path[] stat2Paths(FileStatus[] statuses) {
    if (statuses == null) return null;
    Path[] paths = new Path[statuses.length];
    for (int i = 0; i < paths.length; i++) paths[i] = statuses[i].getPath();
    return paths;
  }

  public static Path[] stat2Paths(FileStatus[] statuses, Path fallback) {
    return statuses == null ? new Path[] {fallback} : stat2Paths(statuses);
  }

  public static boolean fullyDelete(File folder) {
    return FileTrees.deleteQuietly(folder);
  }

  public static boolean fullyDelete(File folder, boolean tryGrantPermissions) {
    return fullyDelete(folder);
  }

  @Deprecated
  public static void fullyDelete(FileSystem fs, Path folder) throws IOException {
    fs.delete(folder, true);
  }

  public static boolean fullyDeleteContents(File folder) {
    File[] entries = folder.listFiles();
    if (entries == null) return true;
    boolean all = true;
    for (File entry : entries) all &= fullyDelete(entry);
    return all;
  }

  public static boolean copy(FileSystem sourceFs, Path source, FileSystem targetFs, Path target, boolean deleteSource,
      Configuration conf) throws IOException {
    return copy(sourceFs, source, targetFs, target, deleteSource, true, conf);
  }

  public static boolean copy(FileSystem sourceFs, Path[] sources, FileSystem targetFs, Path target,
      boolean deleteSource, boolean overwrite, Configuration conf) throws IOException {
    if (sources.length != 1 && !targetFs.isDirectory(target)) {
      throw new IOException(targetFs.exists(target)
          ? "copying multiple files, but last argument `" + target + "' is not a directory"
          : "`" + target + "': specified destination directory does not exist");
    }
    boolean all = true;
    for (Path source : sources) all &= copy(sourceFs, source, targetFs, target, deleteSource, overwrite, conf);
    return all;
  }

  public static boolean copy(FileSystem sourceFs, Path source, FileSystem targetFs, Path target, boolean deleteSource,
      boolean overwrite, Configuration conf) throws IOException {
    return copy(sourceFs, sourceFs.getFileStatus(source), targetFs, target, deleteSource, overwrite, conf);
  }

  public static boolean copy(FileSystem sourceFs, FileStatus status, FileSystem targetFs, Path target,
      boolean deleteSource, boolean overwrite, Configuration conf) throws IOException {
    Path source = status.getPath();
    Path destination = destinationOf(source, targetFs, target, overwrite);
    String from = Places.of(source);
    String to = Places.of(targetFs.makeQualified(destination));
    // A local file and its copy "on the cluster" can be one place in the workspace.
    if (from.equals(to) && (status.isFile() || sourceFs != targetFs)) return true;
    if (status.isDirectory()) {
      if (from.equals(to)) throw new IOException("Cannot copy " + source + " to itself.");
      if (to.startsWith(from + "/")) {
        throw new IOException("Cannot copy " + source + " to its subdirectory " + destination);
      }
      targetFs.mkdirs(destination);
      for (FileStatus child : sourceFs.listStatus(source)) {
        copy(sourceFs, child, targetFs, new Path(destination, child.getPath().getName()), false, overwrite, conf);
      }
    } else {
      IOUtils.copyBytes(sourceFs.open(source), targetFs.create(destination, overwrite), 1 << 16, true);
    }
    return !deleteSource || sourceFs.delete(source, true);
  }

  public static boolean copy(File source, FileSystem targetFs, Path target, boolean deleteSource, Configuration conf)
      throws IOException {
    return copy(FileSystem.getLocal(conf), new Path(source.getPath()), targetFs, target, deleteSource, false, conf);
  }

  public static boolean copy(FileSystem sourceFs, Path source, File target, boolean deleteSource, Configuration conf)
      throws IOException {
    return copy(sourceFs, source, FileSystem.getLocal(conf), new Path(target.getPath()), deleteSource, conf);
  }

  /** Joins a folder's files in order of name, as Hadoop 2 did. */
  public static boolean copyMerge(FileSystem sourceFs, Path folder, FileSystem targetFs, Path target,
      boolean deleteSource, Configuration conf, String separator) throws IOException {
    Path destination = destinationOf(folder, targetFs, target, false);
    if (!sourceFs.getFileStatus(folder).isDirectory()) return false;
    FileStatus[] parts = sourceFs.listStatus(folder);
    try (OutputStream out = targetFs.create(destination)) {
      for (FileStatus part : parts) {
        if (!part.isFile()) continue;
        sourceFs.open(part.getPath()).transferTo(out);
        if (separator != null) out.write(separator.getBytes());
      }
    }
    return !deleteSource || sourceFs.delete(folder, true);
  }

  public static void unZip(File archive, File folder) throws IOException {
    unZip(new FileInputStream(archive), folder);
  }

  public static void unZip(InputStream in, File folder) throws IOException {
    try (in) {
      Archives.unzip(in, folder);
    }
  }

  public static void unTar(File archive, File folder) throws IOException {
    unTar(new FileInputStream(archive), folder, archive.getName().endsWith("gz"));
  }

  public static void unTar(InputStream in, File folder, boolean gzipped) throws IOException {
    try (in) {
      Archives.untar(gzipped ? new GZIPInputStream(in) : in, folder);
    }
  }

  public static File[] listFiles(File folder) throws IOException {
    list(folder);
    return folder.listFiles();
  }

  public static String[] list(File folder) throws IOException {
    String[] names = folder.list();
    if (names == null) throw new IOException("Invalid directory or I/O error occurred for dir: " + folder);
    return names;
  }

  public static long getDU(File folder) {
    return FileTrees.size(folder);
  }

  public static FileSystem write(FileSystem fs, Path file, byte[] bytes) throws IOException {
    try (OutputStream out = fs.createNonRecursive(file, true, 4096, (short) 1, fs.getDefaultBlockSize(), null)) {
      out.write(bytes);
    }
    return fs;
  }

  public static FileSystem write(FileSystem fs, Path file, CharSequence text) throws IOException {
    return write(fs, file, text.toString().getBytes());
  }

  private static Path destinationOf(Path source, FileSystem fs, Path target, boolean overwrite) throws IOException {
    boolean isInside = fs.isDirectory(target) && !Places.of(source).equals(Places.of(fs.makeQualified(target)));
    Path destination = isInside ? new Path(target, source.getName()) : target;
    if (isInside && fs.isDirectory(destination)) throw new PathIsDirectoryException(destination.toString());
    if (!overwrite && fs.isFile(destination)) {
      throw new PathExistsException(destination.toString(), "Target " + destination + " already exists");
    }
    return destination;
  }
}
