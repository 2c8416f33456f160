package org.apache.hadoop.fs;

import java.io.EOFException;
import java.io.IOException;
import shufflelab.io.WorkspaceInput;

/** A workspace file opened for reading. */
final class OpenFile extends FSInputStream {
  private final WorkspaceInput file;
  private final long length;

  OpenFile(String place, long length) throws IOException {
    file = new WorkspaceInput(place);
    this.length = length;
  }

  public void seek(long position) throws IOException {
    if (position < 0) throw new EOFException("Cannot seek to a negative offset");
    if (position > length) throw new EOFException("Cannot seek after EOF");
    file.seek(position);
  }

  public long getPos() throws IOException {
    return file.getPos();
  }

  public boolean seekToNewSource(long position) {
    return false;
  }

  public int read() throws IOException {
    return file.read();
  }

  public int read(byte[] bytes, int offset, int count) throws IOException {
    return file.read(bytes, offset, count);
  }

  public long skip(long count) throws IOException {
    return file.skip(Math.max(0, Math.min(count, length - getPos())));
  }

  public int available() throws IOException {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, length - getPos()));
  }

  public void close() throws IOException {
    file.close();
  }
}
