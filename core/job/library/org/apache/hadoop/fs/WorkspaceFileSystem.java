package org.apache.hadoop.fs;

import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import shufflelab.io.Workspace;
import shufflelab.io.WorkspaceOutput;

/** The workspace under one scheme and host, with the behaviour and messages of Hadoop's local file system. */
public abstract class WorkspaceFileSystem extends FileSystem {
  private String scheme;
  private String authority;
  private long blockSize;
  private Path workingDirectory;

  protected WorkspaceFileSystem(String scheme) {
    bind(scheme, null, new Configuration(false));
  }

  final void bind(String scheme, String authority, Configuration conf) {
    this.scheme = scheme;
    this.authority = authority;
    setConf(conf);
    blockSize = getDefaultBlockSize();
    workingDirectory = new Path(scheme, authority == null ? "" : authority, Workspace.workingDirectory());
  }

  public void initialize(URI name, Configuration conf) throws IOException {
    bind(scheme, name.getAuthority(), conf);
  }

  public URI getUri() {
    return URI.create(scheme + "://" + (authority == null ? "/" : authority));
  }

  public String getScheme() {
    return scheme;
  }

  public Path makeQualified(Path path) {
    return path.qualify(scheme, authority, workingDirectory);
  }

  public void setWorkingDirectory(Path folder) {
    workingDirectory = makeQualified(folder);
  }

  public Path getWorkingDirectory() {
    return workingDirectory;
  }

  public boolean exists(Path path) throws IOException {
    return Workspace.size(place(path)) != Workspace.MISSING;
  }

  public FileStatus getFileStatus(Path path) throws IOException {
    long size = Workspace.size(place(path));
    if (size == Workspace.MISSING) throw new FileNotFoundException("File " + path + " does not exist");
    return new Status(size, blockSize, makeQualified(path).withPath(place(path)));
  }

  public FileStatus[] listStatus(Path path) throws IOException {
    FileStatus status = getFileStatus(path);
    if (status.isFile()) return new FileStatus[] {status};
    List<FileStatus> entries = new ArrayList<>();
    String folder = place(path);
    for (String name : Workspace.list(folder)) {
      if (name.startsWith(".") && name.endsWith(".crc")) continue;
      FileStatus entry = statusOrNull(status.getPath().withPath(folder + "/" + name));
      if (entry != null) entries.add(entry);
    }
    return entries.toArray(new FileStatus[0]);
  }

  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    return new FSDataInputStream(new OpenFile(place(file), getFileStatus(file).getLen()));
  }

  public FSDataOutputStream create(Path file, FsPermission permission, boolean overwrite, int bufferSize,
      short replication, long blockSize, Progressable progress) throws IOException {
    Path parent = file.getParent();
    if (parent != null && !mkdirs(parent)) throw new IOException("Mkdirs failed to create " + parent);
    if (!overwrite && exists(file)) throw new FileAlreadyExistsException("File already exists: " + file);
    return new FSDataOutputStream(buffer(new WorkspaceOutput(place(file), false)), statistics);
  }

  public FSDataOutputStream append(Path file, int bufferSize, Progressable progress) throws IOException {
    FileStatus status = getFileStatus(file);
    if (status.isDirectory()) throw new IOException("Cannot append to a diretory (=" + file + " )");
    return new FSDataOutputStream(buffer(new WorkspaceOutput(place(file), true)), statistics, status.getLen());
  }

  public boolean rename(Path source, Path target) throws IOException {
    Path destination = isFile(source) && isDirectory(target) ? new Path(target, source.getName()) : target;
    return Workspace.rename(place(source), place(destination))
        || FileUtil.copy(this, source, this, destination, true, getConf());
  }

  public boolean delete(Path path, boolean recursive) throws IOException {
    if (!exists(path)) return false;
    if (!recursive && Workspace.isFullDirectory(place(path))) {
      throw new IOException("Directory " + place(path) + " is not empty");
    }
    Workspace.remove(place(path));
    return true;
  }

  public boolean mkdirs(Path folder, FsPermission permission) throws IOException {
    if (Workspace.makeDirectories(place(folder))) return true;
    if (exists(folder)) {
      throw new FileAlreadyExistsException("Destination exists and is not a directory: " + place(folder));
    }
    Path parent = folder.getParent();
    while (!exists(parent)) parent = parent.getParent();
    throw new ParentNotDirectoryException("Parent path is not a directory: " + parent);
  }

  OutputStream buffer(OutputStream file) {
    return new BufferedOutputStream(file, 4096);
  }

  final String place(Path path) {
    return Workspace.absolute(makeQualified(path).pathPart());
  }

  /** The workspace keeps no permissions or owners, so every file shows the usual ones. */
  private static final class Status extends FileStatus {
    Status(long size, long blockSize, Path path) {
      super(Math.max(size, 0), size == Workspace.DIRECTORY, 1, blockSize, 0, path);
    }

    public FsPermission getPermission() {
      return new FsPermission(isDirectory() ? 0755 : 0644);
    }

    public String getOwner() {
      return System.getProperty("user.name");
    }

    public String getGroup() {
      return getOwner();
    }
  }
}
