package org.apache.hadoop.fs;

import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.fs.permission.FsPermission;

/** What is known of a file or folder. */
public class FileStatus implements Comparable<Object>, Serializable {
  private final long length;
  private final boolean isDirectory;
  private final int replication;
  private final long blockSize;
  private final long modificationTime;
  private final long accessTime;
  private FsPermission permission;
  private String owner;
  private String group;
  private Path path;

  public FileStatus() {
    this(0, false, 0, 0, 0, null);
  }

  public FileStatus(long length, boolean isDirectory, int replication, long blockSize, long modificationTime,
      Path path) {
    this(length, isDirectory, replication, blockSize, modificationTime, 0, null, null, null, path);
  }

  public FileStatus(long length, boolean isDirectory, int replication, long blockSize, long modificationTime,
      long accessTime, FsPermission permission, String owner, String group, Path path) {
    this.length = length;
    this.isDirectory = isDirectory;
    this.replication = replication;
    this.blockSize = blockSize;
    this.modificationTime = modificationTime;
    this.accessTime = accessTime;
    this.permission = permission;
    this.owner = owner;
    this.group = group;
    this.path = path;
  }

  public FileStatus(FileStatus other) throws IOException {
    this(other.getLen(), other.isDirectory(), other.getReplication(), other.getBlockSize(), other.getModificationTime(),
        other.getAccessTime(), other.getPermission(), other.getOwner(), other.getGroup(), other.getPath());
  }

  public long getLen() {
    return length;
  }

  public boolean isFile() {
    return !isDirectory;
  }

  public boolean isDirectory() {
    return isDirectory;
  }

  @Deprecated
  public final boolean isDir() {
    return isDirectory();
  }

  public boolean isSymlink() {
    return false;
  }

  public boolean isEncrypted() {
    return false;
  }

  public boolean isErasureCoded() {
    return false;
  }

  public boolean hasAcl() {
    return false;
  }

  public long getBlockSize() {
    return blockSize;
  }

  public short getReplication() {
    return (short) replication;
  }

  public long getModificationTime() {
    return modificationTime;
  }

  public long getAccessTime() {
    return accessTime;
  }

  public FsPermission getPermission() {
    if (permission != null) return permission;
    return isDirectory ? FsPermission.getDirDefault() : FsPermission.getFileDefault();
  }

  public String getOwner() {
    return owner == null ? "" : owner;
  }

  public String getGroup() {
    return group == null ? "" : group;
  }

  public Path getPath() {
    return path;
  }

  public void setPath(Path path) {
    this.path = path;
  }

  protected void setPermission(FsPermission permission) {
    this.permission = permission;
  }

  protected void setOwner(String owner) {
    this.owner = owner;
  }

  protected void setGroup(String group) {
    this.group = group;
  }

  public int compareTo(FileStatus other) {
    return getPath().compareTo(other.getPath());
  }

  public int compareTo(Object other) {
    return compareTo((FileStatus) other);
  }

  public boolean equals(Object other) {
    return other instanceof FileStatus that && getPath().equals(that.getPath());
  }

  public int hashCode() {
    return getPath().hashCode();
  }

  public String toString() {
    return getClass().getSimpleName() + "{path=" + path + "; isDirectory=" + isDirectory
        + (isDirectory ? "" : "; length=" + length + "; replication=" + replication + "; blocksize=" + blockSize)
        + "; modification_time=" + modificationTime + "; access_time=" + accessTime + "; owner=" + getOwner()
        + "; group=" + getGroup() + "; permission=" + getPermission()
        + "; isSymlink=false; hasAcl=false; isEncrypted=false; isErasureCoded=false}";
  }
}
