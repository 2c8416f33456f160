package shufflelab.io;

import java.io.IOException;
import java.io.OutputStream;

/** The bytes of System.out or System.err. */
public final class ConsoleStream extends OutputStream {
  private final boolean isError;

  public ConsoleStream(boolean isError) {
    this.isError = isError;
  }

  public void write(int value) throws IOException {
    Streams.writeByte(this, value);
  }

  public void write(byte[] bytes, int offset, int length) {
    print(isError, bytes, offset, length);
  }

  private static native void print(boolean isError, byte[] bytes, int offset, int length);
}
