package org.apache.hadoop.fs;

import java.io.IOException;

/** No file system has this scheme. */
public class UnsupportedFileSystemException extends IOException {
  public UnsupportedFileSystemException(String message) {
    super(message);
  }
}
