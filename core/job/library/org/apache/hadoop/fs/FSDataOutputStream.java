package org.apache.hadoop.fs;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** An open file, written as data. */
public class FSDataOutputStream extends DataOutputStream implements Syncable {
  private final OutputStream wrapped;
  private long position;

  public FSDataOutputStream(OutputStream out, FileSystem.Statistics statistics) {
    this(out, statistics, 0);
  }

  public FSDataOutputStream(OutputStream out, FileSystem.Statistics statistics, long startPosition) {
    super(out);
    wrapped = out;
    position = startPosition;
  }

  public void write(int value) throws IOException {
    super.write(value);
    position++;
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    super.write(bytes, offset, length);
    position += length;
  }

  public long getPos() {
    return position;
  }

  public OutputStream getWrappedStream() {
    return wrapped;
  }

  public void hflush() throws IOException {
    flush();
  }

  public void hsync() throws IOException {
    flush();
  }
}
