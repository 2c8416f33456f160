package shufflelab.zip;

import java.util.zip.DataFormatException;

/** Raw deflate streams and checksums, in C++. A stream is known by its number until it is closed. */
public final class Zlib {
  // The places in the `progress` array, which a call of run() fills in.
  public static final int CONSUMED = 0;
  public static final int PRODUCED = 1;
  public static final int FINISHED = 2;

  /** Besides Deflater's flush modes. */
  public static final int FINISH = 4;

  private Zlib() {}

  public static native int openDeflater(int level, int strategy);

  public static native int openInflater();

  /** At the end of an inflated stream, what was read ahead is given back, so that CONSUMED can be -1. */
  public static native void run(int stream, byte[] in, int inStart, int inLength, byte[] out, int outStart,
      int outLength, int flush, int[] progress) throws DataFormatException;
  public static native void close(int stream);

  public static native int crc32(int crc, byte[] bytes, int start, int length);

  public static native int adler32(int adler, byte[] bytes, int start, int length);
}
