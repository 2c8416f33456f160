package java.nio.channels;

import java.io.IOException;

/** A closed file was used. */
public class ClosedChannelException extends IOException {
  public ClosedChannelException() {}
}
