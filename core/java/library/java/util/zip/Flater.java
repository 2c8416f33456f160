package java.util.zip;

import shufflelab.zip.Zlib;

/** What Deflater and Inflater share: a raw stream, its waiting input and its totals. */
abstract class Flater {
  final boolean wrapped;
  int stream; // 0 until it is needed, and again once it has finished.
  byte[] input = {};
  int next;
  int end;
  int adler = 1;
  boolean bodyFinished;
  long bytesRead;
  long bytesWritten;
  private final int[] progress = new int[3];

  Flater(boolean nowrap) {
    wrapped = !nowrap;
  }

  public abstract void setInput(byte[] bytes, int offset, int length);

  public void setInput(byte[] bytes) {
    setInput(bytes, 0, bytes.length);
  }

  public boolean needsInput() {
    return next == end;
  }

  public int getAdler() {
    return adler;
  }

  public int getTotalIn() {
    return (int) bytesRead;
  }

  public long getBytesRead() {
    return bytesRead;
  }

  public int getTotalOut() {
    return (int) bytesWritten;
  }

  public long getBytesWritten() {
    return bytesWritten;
  }

  public void reset() {
    end();
    next = end = 0;
    adler = 1;
    bodyFinished = false;
    bytesRead = bytesWritten = 0;
  }

  public void end() {
    Zlib.close(stream);
    stream = 0;
  }

  /** Returns how many bytes came out. */
  final int run(byte[] output, int offset, int length, int flush) throws DataFormatException {
    Zlib.run(stream, input, next, end - next, output, offset, length, flush, progress);
    next += progress[Zlib.CONSUMED];
    bytesRead += progress[Zlib.CONSUMED];
    bodyFinished = progress[Zlib.FINISHED] != 0;
    if (bodyFinished) end();
    return progress[Zlib.PRODUCED];
  }
}
