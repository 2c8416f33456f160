package org.apache.hadoop.fs;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** An open file, read as data from any position. */
public class FSDataInputStream extends DataInputStream implements Seekable, PositionedReadable {
  public FSDataInputStream(InputStream in) {
    super(in);
    if (!(in instanceof Seekable && in instanceof PositionedReadable)) {
      throw new IllegalArgumentException(
          in.getClass().getName() + " is not an instance of Seekable or PositionedReadable");
    }
  }

  public void seek(long position) throws IOException {
    ((Seekable) in).seek(position);
  }

  public long getPos() throws IOException {
    return ((Seekable) in).getPos();
  }

  public boolean seekToNewSource(long position) throws IOException {
    return ((Seekable) in).seekToNewSource(position);
  }

  public int read(long position, byte[] buffer, int offset, int length) throws IOException {
    return ((PositionedReadable) in).read(position, buffer, offset, length);
  }

  public void readFully(long position, byte[] buffer, int offset, int length) throws IOException {
    ((PositionedReadable) in).readFully(position, buffer, offset, length);
  }

  public void readFully(long position, byte[] buffer) throws IOException {
    readFully(position, buffer, 0, buffer.length);
  }

  public InputStream getWrappedStream() {
    return in;
  }
}
