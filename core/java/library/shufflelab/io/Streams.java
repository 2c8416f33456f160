package shufflelab.io;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** What several kinds of stream have in common. */
public final class Streams {
  private Streams() {}

  public static int readByte(InputStream in) throws IOException {
    byte[] one = new byte[1];
    return in.read(one, 0, 1) <= 0 ? -1 : one[0] & 0xff;
  }

  public static void writeByte(OutputStream out, int value) throws IOException {
    out.write(new byte[] {(byte) value}, 0, 1);
  }

  public static long skipByReading(InputStream in, long count) throws IOException {
    byte[] scrap = new byte[(int) Math.max(0, Math.min(count, 4096))];
    long skipped = 0;
    while (skipped < count) {
      int taken = in.read(scrap, 0, (int) Math.min(count - skipped, scrap.length));
      if (taken < 0) break;
      skipped += taken;
    }
    return skipped;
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
