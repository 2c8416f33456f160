package org.apache.hadoop.fs;

/** A path is a folder where a file is needed. */
public class PathIsDirectoryException extends PathExistsException {
  public PathIsDirectoryException(String path) {
    super(path, "Is a directory");
  }
}
