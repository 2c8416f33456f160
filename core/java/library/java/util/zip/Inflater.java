package java.util.zip;

import shufflelab.zip.Zlib;

/** Decompresses zlib's format, or with `nowrap` bare deflate. */
public class Inflater extends Flater {
  private static final int USES_DICTIONARY = 0x20;

  private int frame; // The last four bytes of header or trailer.
  private int frameBytes;

  public Inflater() {
    this(false);
  }

  public Inflater(boolean nowrap) {
    super(nowrap);
  }

  public void setInput(byte[] bytes, int offset, int length) {
    // The last byte that was consumed stays in front, since the stream may give it back.
    byte last = next > 0 ? input[next - 1] : 0;
    if (input.length <= length) input = new byte[length + 1];
    input[0] = last;
    System.arraycopy(bytes, offset, input, 1, length);
    next = 1;
    end = length + 1;
  }

  public int getRemaining() {
    return end - next;
  }

  public boolean needsDictionary() {
    return false;
  }

  public boolean finished() {
    return bodyFinished && (!wrapped || frameBytes == 6);
  }

  public int inflate(byte[] output) throws DataFormatException {
    return inflate(output, 0, output.length);
  }

  public int inflate(byte[] output, int offset, int length) throws DataFormatException {
    if (wrapped && frameBytes < 2) {
      if (!readFrame(2)) return 0;
      if (frame % 31 != 0) throw new DataFormatException("incorrect header check");
      if ((frame >> 8 & 15) != Deflater.DEFLATED) throw new DataFormatException("unknown compression method");
      if ((frame & USES_DICTIONARY) != 0)
        throw new DataFormatException("ShuffleLab does not support preset dictionaries");
    }
    int count = 0;
    if (!bodyFinished) {
      if (stream == 0) stream = Zlib.openInflater();
      count = run(output, offset, length, Deflater.SYNC_FLUSH);
      bytesWritten += count;
      if (wrapped) adler = Zlib.adler32(adler, output, offset, count);
    }
    if (bodyFinished && wrapped && readFrame(6) && frame != adler)
      throw new DataFormatException("incorrect data check");
    return count;
  }

  public void reset() {
    super.reset();
    frame = frameBytes = 0;
  }

  private boolean readFrame(int total) {
    for (; frameBytes < total && next < end; frameBytes++, bytesRead++) frame = frame << 8 | input[next++] & 0xff;
    return frameBytes == total;
  }
}
