package org.apache.hadoop.fs;

import java.io.IOException;

/** The target exists and may not be replaced. */
public class FileAlreadyExistsException extends IOException {
  public FileAlreadyExistsException() {}

  public FileAlreadyExistsException(String message) {
    super(message);
  }
}
