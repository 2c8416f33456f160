package org.apache.hadoop.fs;

import java.io.IOException;

/** An operation on a path failed. */
public class PathIOException extends IOException {
  private final String path;

  public PathIOException(String path) {
    this(path, "Input/output error");
  }

  public PathIOException(String path, String error) {
    super("`" + path + "': " + error);
    this.path = path;
  }

  public Path getPath() {
    return new Path(path);
  }
}
