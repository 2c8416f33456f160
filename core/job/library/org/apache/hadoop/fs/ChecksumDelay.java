package org.apache.hadoop.fs;

import java.io.IOException;
import java.io.OutputStream;
import shufflelab.io.OutputBuffer;
import shufflelab.io.Streams;

/**
 * Holds bytes back exactly as the two buffers of Hadoop's local file system do, even across a flush, so that a file
 * that is never closed loses the same bytes.
 */
final class ChecksumDelay extends OutputStream {
  private static final int CHUNK = 512;
  private static final int CHECKSUM_BUFFER = 9 * CHUNK;
  private static final int FILE_BUFFER = 4096;

  private final OutputStream file;
  private final OutputBuffer held = new OutputBuffer(CHUNK);
  private int unsummed; // How many of the held bytes are still in the first buffer.
  private boolean closed;

  ChecksumDelay(OutputStream file) {
    this.file = file;
  }

  public void write(int value) throws IOException {
    Streams.writeByte(this, value);
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (closed) throw new java.nio.channels.ClosedChannelException();
    held.write(bytes, offset, length);
    unsummed += length;
    if (unsummed >= CHECKSUM_BUFFER) release(CHECKSUM_BUFFER);
  }

  public void flush() throws IOException {
    if (!closed) release(CHUNK);
  }

  public void close() throws IOException {
    if (closed) return;
    closed = true;
    held.writeTo(file);
    file.close();
  }

  private void release(int unit) throws IOException {
    unsummed %= unit;
    int visible = Math.max(held.size() - unsummed - 1, 0) / FILE_BUFFER * FILE_BUFFER;
    file.write(held.array(), 0, visible);
    held.drop(visible);
  }
}
