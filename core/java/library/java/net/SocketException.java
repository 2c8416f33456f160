package java.net;

import java.io.IOException;

/** A socket failed. */
public class SocketException extends IOException {
  public SocketException() {}

  public SocketException(String message) {
    super(message);
  }
}
