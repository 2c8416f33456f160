package org.apache.hadoop.fs;

/** A path exists that must not. */
public class PathExistsException extends PathIOException {
  public PathExistsException(String path) {
    super(path, "File exists");
  }

  public PathExistsException(String path, String error) {
    super(path, error);
  }
}
