package org.apache.hadoop.mapred;

import java.io.IOException;

/** A job's output would replace something. */
public class FileAlreadyExistsException extends IOException {
  public FileAlreadyExistsException() {}

  public FileAlreadyExistsException(String message) {
    super(message);
  }
}
