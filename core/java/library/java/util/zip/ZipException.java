package java.util.zip;

import java.io.IOException;

/** Compressed data is malformed. */
public class ZipException extends IOException {
  public ZipException() {}

  public ZipException(String message) {
    super(message);
  }
}
