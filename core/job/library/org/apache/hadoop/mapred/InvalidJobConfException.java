package org.apache.hadoop.mapred;

import java.io.IOException;

/** A job lacks a setting, or has a wrong one. */
public class InvalidJobConfException extends IOException {
  public InvalidJobConfException() {}

  public InvalidJobConfException(String message) {
    super(message);
  }

  public InvalidJobConfException(String message, Throwable cause) {
    super(message, cause);
  }

  public InvalidJobConfException(Throwable cause) {
    super(cause);
  }
}
