package org.apache.hadoop.hdfs;

import org.apache.hadoop.fs.WorkspaceFileSystem;

/** The file system of `hdfs:` and all other remote paths, which name places in the workspace. */
public class DistributedFileSystem extends WorkspaceFileSystem {
  public DistributedFileSystem() {
    super("hdfs");
  }
}
