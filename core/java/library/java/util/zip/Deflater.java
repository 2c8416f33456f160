package java.util.zip;

import java.util.Objects;
import shufflelab.zip.Zlib;

/** Compresses into zlib's format, or with `nowrap` into bare deflate. */
public class Deflater extends Flater {
  public static final int DEFLATED = 8;
  public static final int NO_COMPRESSION = 0;
  public static final int BEST_SPEED = 1;
  public static final int BEST_COMPRESSION = 9;
  public static final int DEFAULT_COMPRESSION = -1;
  public static final int DEFAULT_STRATEGY = 0;
  public static final int FILTERED = 1;
  public static final int HUFFMAN_ONLY = 2;
  public static final int NO_FLUSH = 0;
  public static final int SYNC_FLUSH = 2;
  public static final int FULL_FLUSH = 3;

  private int level;
  private int strategy;
  private boolean finishing;
  // The header or trailer that is on its way out, and how many of its bytes are left.
  private int frame;
  private int frameLeft;

  public Deflater() {
    this(DEFAULT_COMPRESSION);
  }

  public Deflater(int level) {
    this(level, false);
  }

  public Deflater(int level, boolean nowrap) {
    super(nowrap);
    setLevel(level);
  }

  public void setInput(byte[] bytes, int offset, int length) {
    next = Objects.checkFromIndexSize(offset, length, bytes.length);
    input = bytes;
    end = offset + length;
  }

  /** Takes effect when the next stream starts. */
  public void setLevel(int level) {
    if (level < DEFAULT_COMPRESSION || level > BEST_COMPRESSION)
      throw new IllegalArgumentException("invalid compression level");
    this.level = level == DEFAULT_COMPRESSION ? 6 : level;
  }

  public void setStrategy(int strategy) {
    if (strategy < DEFAULT_STRATEGY || strategy > HUFFMAN_ONLY) throw new IllegalArgumentException();
    this.strategy = strategy;
  }

  public void finish() {
    finishing = true;
  }

  public boolean finished() {
    return bodyFinished && frameLeft == 0;
  }

  public int deflate(byte[] output) {
    return deflate(output, 0, output.length);
  }

  public int deflate(byte[] output, int offset, int length) {
    return deflate(output, offset, length, NO_FLUSH);
  }

  public int deflate(byte[] output, int offset, int length, int flush) {
    if (flush != NO_FLUSH && flush != SYNC_FLUSH && flush != FULL_FLUSH) throw new IllegalArgumentException();
    if (stream == 0 && !bodyFinished) start();
    int count = writeFrame(output, offset, length);
    if (!bodyFinished && count < length) {
      count += compress(output, offset + count, length - count, finishing ? Zlib.FINISH : flush);
      count += writeFrame(output, offset + count, length - count);
    }
    bytesWritten += count;
    return count;
  }

  public void reset() {
    super.reset();
    finishing = false;
    frameLeft = 0;
  }

  private void start() {
    stream = Zlib.openDeflater(level, strategy);
    frame = level < 2 || strategy == HUFFMAN_ONLY ? 0x7801 : level < 6 ? 0x785e : level == 6 ? 0x789c : 0x78da;
    frameLeft = wrapped ? 2 : 0;
  }

  private int compress(byte[] output, int offset, int length, int flush) {
    int start = next;
    int count;
    try {
      count = run(output, offset, length, flush);
    } catch (DataFormatException e) {
      throw new IllegalStateException(e);
    }
    if (wrapped) frame = adler = Zlib.adler32(adler, input, start, next - start);
    if (wrapped && bodyFinished) frameLeft = 4;
    return count;
  }

  private int writeFrame(byte[] output, int offset, int length) {
    int count = Math.min(length, frameLeft);
    for (int i = 0; i < count; i++) output[offset + i] = (byte) (frame >> 8 * --frameLeft);
    return count;
  }
}
