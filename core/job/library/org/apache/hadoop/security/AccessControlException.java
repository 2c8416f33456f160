package org.apache.hadoop.security;

import java.io.IOException;

public class AccessControlException extends IOException {
  public AccessControlException() {
    super("Permission denied.");
  }

  public AccessControlException(String message) {
    super(message);
  }

  public AccessControlException(Throwable cause) {
    super(cause);
  }
}
