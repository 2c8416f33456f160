package org.apache.hadoop.fs;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** An input stream that can seek. */
public abstract class FSInputStream extends InputStream implements Seekable, PositionedReadable {
  public int read(long position, byte[] buffer, int offset, int length) throws IOException {
    if (position < 0) throw new EOFException("position is negative");
    long before = getPos();
    try {
      seek(position);
      return read(buffer, offset, length);
    } catch (EOFException pastTheEnd) {
      return -1;
    } finally {
      seek(before);
    }
  }

  public void readFully(long position, byte[] buffer, int offset, int length) throws IOException {
    for (int total = 0; total < length; ) {
      int count = read(position + total, buffer, offset + total, length - total);
      if (count < 0) throw new EOFException("End of file reached before reading fully.");
      total += count;
    }
  }

  public void readFully(long position, byte[] buffer) throws IOException {
    readFully(position, buffer, 0, buffer.length);
  }
}
