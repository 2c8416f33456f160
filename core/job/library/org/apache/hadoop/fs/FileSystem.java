package org.apache.hadoop.fs;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import shufflelab.io.ExitCleanup;

/** Files and folders. Here every scheme and host is the workspace, and nothing is ever contacted. */
public abstract class FileSystem extends Configured implements Closeable {
  public static final String FS_DEFAULT_NAME_KEY = "fs.defaultFS";
  public static final String DEFAULT_FS = "file:///";

  private static final int BUFFER_SIZE = 4096;

  protected Statistics statistics;
  private Set<Path> deleteOnClose;

  protected FileSystem() {
    super(null);
  }

  public static FileSystem get(Configuration conf) throws IOException {
    return FileSystems.get(null, null, conf);
  }

  public static FileSystem get(URI uri, Configuration conf) throws IOException {
    return FileSystems.get(uri.getScheme(), uri.getAuthority(), conf);
  }

  public static FileSystem get(URI uri, Configuration conf, String user) throws IOException, InterruptedException {
    return get(uri, conf);
  }

  public static LocalFileSystem getLocal(Configuration conf) throws IOException {
    return (LocalFileSystem) FileSystems.get("file", null, conf);
  }

  public static FileSystem newInstance(Configuration conf) throws IOException {
    return newInstance(getDefaultUri(conf), conf);
  }

  public static FileSystem newInstance(URI uri, Configuration conf) throws IOException {
    return uri.getScheme() == null ? newInstance(conf) : FileSystems.make(uri.getScheme(), uri.getAuthority(), conf);
  }

  public static FileSystem newInstance(URI uri, Configuration conf, String user)
      throws IOException, InterruptedException {
    return newInstance(uri, conf);
  }

  public static LocalFileSystem newInstanceLocal(Configuration conf) throws IOException {
    return (LocalFileSystem) FileSystems.make("file", null, conf);
  }

  public static URI getDefaultUri(Configuration conf) {
    return URI.create(FileSystems.defaultName(conf));
  }

  public static void setDefaultUri(Configuration conf, URI uri) {
    conf.set(FS_DEFAULT_NAME_KEY, uri.toString());
  }

  public static void setDefaultUri(Configuration conf, String uri) {
    conf.set(FS_DEFAULT_NAME_KEY, FileSystems.withScheme(uri));
  }

  public static void closeAll() throws IOException {
    for (FileSystem fs : new ArrayList<>(FileSystems.OPEN.values())) fs.close();
  }

  public static FSDataOutputStream create(FileSystem fs, Path file, FsPermission permission) throws IOException {
    return fs.create(file);
  }

  public static boolean mkdirs(FileSystem fs, Path folder, FsPermission permission) throws IOException {
    return fs.mkdirs(folder, permission);
  }

  public abstract URI getUri();

  public abstract FSDataInputStream open(Path file, int bufferSize) throws IOException;

  public abstract FSDataOutputStream create(Path file, FsPermission permission, boolean overwrite, int bufferSize,
      short replication, long blockSize, Progressable progress) throws IOException;

  public abstract FSDataOutputStream append(Path file, int bufferSize, Progressable progress) throws IOException;

  public abstract boolean rename(Path source, Path target) throws IOException;

  public abstract boolean delete(Path path, boolean recursive) throws IOException;

  public abstract FileStatus[] listStatus(Path path) throws FileNotFoundException, IOException;

  public abstract void setWorkingDirectory(Path folder);

  public abstract Path getWorkingDirectory();

  public abstract boolean mkdirs(Path folder, FsPermission permission) throws IOException;

  public abstract FileStatus getFileStatus(Path path) throws IOException;

  public void initialize(URI name, Configuration conf) throws IOException {
    setConf(conf);
  }

  public String getScheme() {
    return getUri().getScheme();
  }

  @Deprecated
  public String getName() {
    return getUri().toString();
  }

  public Path makeQualified(Path path) {
    return path.makeQualified(getUri(), getWorkingDirectory());
  }

  public Path resolvePath(Path path) throws IOException {
    return getFileStatus(path).getPath();
  }

  public Path getHomeDirectory() {
    return getWorkingDirectory();
  }

  public FSDataInputStream open(Path file) throws IOException {
    return open(file, BUFFER_SIZE);
  }

  public FSDataOutputStream create(Path file) throws IOException {
    return create(file, true);
  }

  public FSDataOutputStream create(Path file, boolean overwrite) throws IOException {
    return create(file, overwrite, BUFFER_SIZE);
  }

  public FSDataOutputStream create(Path file, Progressable progress) throws IOException {
    return create(file, true, BUFFER_SIZE, progress);
  }

  public FSDataOutputStream create(Path file, short replication) throws IOException {
    return create(file, replication, null);
  }

  public FSDataOutputStream create(Path file, short replication, Progressable progress) throws IOException {
    return create(file, true, BUFFER_SIZE, replication, getDefaultBlockSize(), progress);
  }

  public FSDataOutputStream create(Path file, boolean overwrite, int bufferSize) throws IOException {
    return create(file, overwrite, bufferSize, null);
  }

  public FSDataOutputStream create(Path file, boolean overwrite, int bufferSize, Progressable progress)
      throws IOException {
    return create(file, overwrite, bufferSize, getDefaultReplication(), getDefaultBlockSize(), progress);
  }

  public FSDataOutputStream create(Path file, boolean overwrite, int bufferSize, short replication, long blockSize)
      throws IOException {
    return create(file, overwrite, bufferSize, replication, blockSize, null);
  }

  public FSDataOutputStream create(Path file, boolean overwrite, int bufferSize, short replication, long blockSize,
      Progressable progress) throws IOException {
    return create(file, null, overwrite, bufferSize, replication, blockSize, progress);
  }

  public FSDataOutputStream createNonRecursive(Path file, boolean overwrite, int bufferSize, short replication,
      long blockSize, Progressable progress) throws IOException {
    Path parent = file.getParent();
    if (parent != null && !exists(parent)) throw new FileNotFoundException("Parent directory doesn't exist: " + parent);
    return create(file, overwrite, bufferSize, replication, blockSize, progress);
  }

  public boolean createNewFile(Path file) throws IOException {
    if (exists(file)) return false;
    create(file, false).close();
    return true;
  }

  public FSDataOutputStream append(Path file) throws IOException {
    return append(file, BUFFER_SIZE);
  }

  public FSDataOutputStream append(Path file, int bufferSize) throws IOException {
    return append(file, bufferSize, null);
  }

  @Deprecated
  public boolean delete(Path path) throws IOException {
    return delete(path, true);
  }

  public boolean deleteOnExit(Path path) throws IOException {
    if (!exists(path)) return false;
    if (deleteOnClose == null) {
      deleteOnClose = new TreeSet<>();
      ExitCleanup.add(this::processDeleteOnExit);
    }
    deleteOnClose.add(path);
    return true;
  }

  public boolean cancelDeleteOnExit(Path path) {
    return deleteOnClose != null && deleteOnClose.remove(path);
  }

  protected void processDeleteOnExit() {
    if (deleteOnClose == null) return;
    for (Path path : deleteOnClose) {
      try {
        delete(path, true);
      } catch (IOException e) {
        System.err.println("Ignoring failure to deleteOnExit for path " + path + ": " + e.getMessage());
      }
    }
    deleteOnClose.clear();
  }

  public boolean exists(Path path) throws IOException {
    return statusOrNull(path) != null;
  }

  @Deprecated
  public boolean isDirectory(Path path) throws IOException {
    FileStatus status = statusOrNull(path);
    return status != null && status.isDirectory();
  }

  @Deprecated
  public boolean isFile(Path path) throws IOException {
    FileStatus status = statusOrNull(path);
    return status != null && status.isFile();
  }

  @Deprecated
  public long getLength(Path path) throws IOException {
    return getFileStatus(path).getLen();
  }

  public FileStatus getFileLinkStatus(Path path) throws IOException {
    return getFileStatus(path);
  }

  public ContentSummary getContentSummary(Path path) throws IOException {
    FileStatus status = getFileStatus(path);
    if (status.isFile()) return new ContentSummary(status.getLen(), 1, 0);
    long length = 0;
    long files = 0;
    long folders = 1;
    for (FileStatus child : listStatus(path)) {
      ContentSummary part = getContentSummary(child.getPath());
      length += part.getLength();
      files += part.getFileCount();
      folders += part.getDirectoryCount();
    }
    return new ContentSummary(length, files, folders);
  }

  public FileStatus[] listStatus(Path path, PathFilter filter) throws FileNotFoundException, IOException {
    return listStatus(new Path[] {path}, filter);
  }

  public FileStatus[] listStatus(Path[] paths) throws FileNotFoundException, IOException {
    return listStatus(paths, path -> true);
  }

  public FileStatus[] listStatus(Path[] paths, PathFilter filter) throws FileNotFoundException, IOException {
    List<FileStatus> chosen = new ArrayList<>();
    for (Path path : paths) {
      for (FileStatus status : listStatus(path)) {
        if (filter.accept(status.getPath())) chosen.add(status);
      }
    }
    return chosen.toArray(new FileStatus[0]);
  }

  /** Null if the pattern has no wildcard and names nothing. */
  public FileStatus[] globStatus(Path pattern) throws IOException {
    return globStatus(pattern, null);
  }

  public FileStatus[] globStatus(Path pattern, PathFilter filter) throws IOException {
    return Globber.glob(this, pattern, filter);
  }

  public RemoteIterator<FileStatus> listStatusIterator(Path path) throws FileNotFoundException, IOException {
    return iterate(Arrays.asList(listStatus(path)));
  }

  public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path) throws FileNotFoundException, IOException {
    List<LocatedFileStatus> entries = new ArrayList<>();
    for (FileStatus status : listStatus(path)) entries.add(located(status));
    return iterate(entries);
  }

  public RemoteIterator<LocatedFileStatus> listFiles(Path path, boolean recursive)
      throws FileNotFoundException, IOException {
    List<LocatedFileStatus> files = new ArrayList<>();
    collectFiles(path, recursive, files);
    return iterate(files);
  }

  public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) throws IOException {
    if (file == null) return null;
    if (start < 0 || length < 0) throw new IllegalArgumentException("Invalid start or len parameter");
    if (file.getLen() <= start) return new BlockLocation[0];
    return new BlockLocation[] {
      new BlockLocation(new String[] {"localhost:9866"}, new String[] {"localhost"}, 0, file.getLen())
    };
  }

  public BlockLocation[] getFileBlockLocations(Path file, long start, long length) throws IOException {
    return getFileBlockLocations(getFileStatus(file), start, length);
  }

  public boolean mkdirs(Path folder) throws IOException {
    return mkdirs(folder, null);
  }

  public void copyFromLocalFile(Path source, Path target) throws IOException {
    copyFromLocalFile(false, source, target);
  }

  public void copyFromLocalFile(boolean deleteSource, Path source, Path target) throws IOException {
    copyFromLocalFile(deleteSource, true, source, target);
  }

  public void copyFromLocalFile(boolean deleteSource, boolean overwrite, Path source, Path target) throws IOException {
    FileUtil.copy(getLocal(getConf()), source, this, target, deleteSource, overwrite, getConf());
  }

  public void copyFromLocalFile(boolean deleteSource, boolean overwrite, Path[] sources, Path target)
      throws IOException {
    FileUtil.copy(getLocal(getConf()), sources, this, target, deleteSource, overwrite, getConf());
  }

  public void moveFromLocalFile(Path source, Path target) throws IOException {
    copyFromLocalFile(true, source, target);
  }

  public void moveFromLocalFile(Path[] sources, Path target) throws IOException {
    copyFromLocalFile(true, true, sources, target);
  }

  public void copyToLocalFile(Path source, Path target) throws IOException {
    copyToLocalFile(false, source, target);
  }

  public void copyToLocalFile(boolean deleteSource, Path source, Path target) throws IOException {
    FileUtil.copy(this, source, getLocal(getConf()), target, deleteSource, getConf());
  }

  public void copyToLocalFile(boolean deleteSource, Path source, Path target, boolean useRawLocalFileSystem)
      throws IOException {
    copyToLocalFile(deleteSource, source, target);
  }

  public void moveToLocalFile(Path source, Path target) throws IOException {
    copyToLocalFile(true, source, target);
  }

  @Deprecated
  public long getBlockSize(Path path) throws IOException {
    return getFileStatus(path).getBlockSize();
  }

  @Deprecated
  public long getDefaultBlockSize() {
    return getConf().getLong("fs.local.block.size", 32 << 20);
  }

  public long getDefaultBlockSize(Path path) {
    return getDefaultBlockSize();
  }

  @Deprecated
  public short getDefaultReplication() {
    return 1;
  }

  public short getDefaultReplication(Path path) {
    return getDefaultReplication();
  }

  @Deprecated
  public short getReplication(Path path) throws IOException {
    return getFileStatus(path).getReplication();
  }

  // The workspace keeps no replicas, checksums, permissions, owners or times, so these change nothing, as in Hadoop's
  // own base class.

  public boolean setReplication(Path path, short replication) throws IOException {
    return true;
  }

  public void setVerifyChecksum(boolean verify) {}

  public void setWriteChecksum(boolean write) {}

  public void setPermission(Path path, FsPermission permission) throws IOException {}

  public void setOwner(Path path, String user, String group) throws IOException {}

  public void setTimes(Path path, long modificationTime, long accessTime) throws IOException {}

  public void close() throws IOException {
    processDeleteOnExit();
    FileSystems.OPEN.values().remove(this);
  }

  FileStatus statusOrNull(Path path) throws IOException {
    try {
      return getFileStatus(path);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  private LocatedFileStatus located(FileStatus status) throws IOException {
    return new LocatedFileStatus(status, status.isFile() ? getFileBlockLocations(status, 0, status.getLen()) : null);
  }

  private void collectFiles(Path path, boolean recursive, List<LocatedFileStatus> files) throws IOException {
    for (FileStatus status : listStatus(path)) {
      if (status.isFile()) {
        files.add(located(status));
      } else if (recursive) {
        collectFiles(status.getPath(), true, files);
      }
    }
  }

  private static <T> RemoteIterator<T> iterate(List<T> entries) {
    Iterator<T> iterator = entries.iterator();
    return new RemoteIterator<T>() {
      public boolean hasNext() {
        return iterator.hasNext();
      }

      public T next() {
        return iterator.next();
      }
    };
  }

  /** Named by stream constructors. Bytes are not counted here. */
  public static final class Statistics {
    private final String scheme;

    public Statistics(String scheme) {
      this.scheme = scheme;
    }

    public String getScheme() {
      return scheme;
    }
  }
}
