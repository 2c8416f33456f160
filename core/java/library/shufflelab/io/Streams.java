package shufflelab.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Single bytes for streams that work in blocks. */
public final class Streams {
  private Streams() {}

  public static int readByte(InputStream in) throws IOException {
    byte[] one = new byte[1];
    return in.read(one, 0, 1) <= 0 ? -1 : one[0] & 0xff;
  }

  public static void writeByte(OutputStream out, int value) throws IOException {
    out.write(new byte[] {(byte) value}, 0, 1);
  }
}
