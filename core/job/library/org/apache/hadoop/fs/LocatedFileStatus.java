package org.apache.hadoop.fs;

/** A FileStatus with the file's blocks. */
public class LocatedFileStatus extends FileStatus {
  private final BlockLocation[] locations;

  public LocatedFileStatus(FileStatus status, BlockLocation[] locations) {
    super(status.getLen(), status.isDirectory(), status.getReplication(), status.getBlockSize(),
        status.getModificationTime(), status.getAccessTime(), status.getPermission(), status.getOwner(),
        status.getGroup(), status.getPath());
    this.locations = locations;
  }

  public BlockLocation[] getBlockLocations() {
    return locations;
  }
}
