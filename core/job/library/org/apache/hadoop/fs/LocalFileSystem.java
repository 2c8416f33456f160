package org.apache.hadoop.fs;

import java.io.File;
import java.io.OutputStream;

/** The file system of `file:` paths. It writes no checksum files. */
public class LocalFileSystem extends WorkspaceFileSystem {
  public LocalFileSystem() {
    super("file");
  }

  public FileSystem getRaw() {
    RawLocalFileSystem raw = new RawLocalFileSystem();
    raw.bind("file", null, getConf());
    return raw;
  }

  public FileSystem getRawFileSystem() {
    return getRaw();
  }

  public File pathToFile(Path path) {
    return new File(place(path));
  }

  OutputStream buffer(OutputStream file) {
    return new ChecksumDelay(file);
  }
}
