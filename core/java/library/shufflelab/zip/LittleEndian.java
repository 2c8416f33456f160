package shufflelab.zip;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The numbers of gzip and zip headers. */
public final class LittleEndian {
  private LittleEndian() {}

  public static long read(InputStream in, int width) throws IOException {
    long value = 0;
    for (int i = 0; i < width; i++) {
      long next = in.read();
      if (next < 0) throw new EOFException();
      value |= next << 8 * i;
    }
    return value;
  }

  public static void write(OutputStream out, int width, long... values) throws IOException {
    byte[] bytes = new byte[width * values.length];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (values[i / width] >> 8 * (i % width));
    out.write(bytes);
  }
}
