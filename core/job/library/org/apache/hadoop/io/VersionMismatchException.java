package org.apache.hadoop.io;

import java.io.IOException;

/** A record has another version than its reader. */
public class VersionMismatchException extends IOException {
  private final byte expected;
  private final byte found;

  public VersionMismatchException(byte expected, byte found) {
    this.expected = expected;
    this.found = found;
  }

  public String toString() {
    return "A record version mismatch occurred. Expecting v" + expected + ", found v" + found;
  }
}
