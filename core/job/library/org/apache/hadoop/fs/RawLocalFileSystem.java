package org.apache.hadoop.fs;

import java.io.File;

/** The local file system without checksums. */
public class RawLocalFileSystem extends WorkspaceFileSystem {
  public RawLocalFileSystem() {
    super("file");
  }

  public File pathToFile(Path path) {
    return new File(place(path));
  }
}
