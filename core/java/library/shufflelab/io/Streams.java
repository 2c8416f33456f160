package shufflelab.io;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** What several kinds of stream have in common. */
public final class Streams {
  private static final int CHUNK = 8192;

  private Streams() {}

  public static int readByte(InputStream in) throws IOException {
    byte[] one = new byte[1];
    return in.read(one, 0, 1) <= 0 ? -1 : one[0] & 0xff;
  }

  public static void writeByte(OutputStream out, int value) throws IOException {
    out.write(new byte[] {(byte) value}, 0, 1);
  }

  public static long skipByReading(InputStream in, long count) throws IOException {
    return copy(in, OutputStream.nullOutputStream(), count);
  }

  /** Returns how many bytes there were, up to the limit. */
  public static long copy(InputStream in, OutputStream out, long limit) throws IOException {
    if (limit <= 0) return 0;
    byte[] chunk = new byte[(int) Math.min(CHUNK, limit)];
    long total = 0;
    while (total < limit) {
      int count = in.read(chunk, 0, (int) Math.min(chunk.length, limit - total));
      if (count < 0) break;
      out.write(chunk, 0, count);
      total += count;
    }
    return total;
  }

  /** A view that neither flushes nor closes the stream. */
  public static OutputStream keptOpen(OutputStream target) {
    return new FilterOutputStream(target) {
      public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
      }

      public void flush() {}

      public void close() {}
    };
  }
}
