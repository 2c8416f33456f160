package org.apache.hadoop.fs;

import java.io.IOException;

/** A path's parent is a file. */
public class ParentNotDirectoryException extends IOException {
  public ParentNotDirectoryException() {}

  public ParentNotDirectoryException(String message) {
    super(message);
  }
}
