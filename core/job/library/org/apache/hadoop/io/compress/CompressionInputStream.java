package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.Seekable;

public abstract class CompressionInputStream extends InputStream implements Seekable {
  protected final InputStream in;
  protected long maxAvailableData;

  protected CompressionInputStream(InputStream in) throws IOException {
    this.in = in;
    if (!(in instanceof Seekable)) maxAvailableData = in.available();
  }

  public abstract int read(byte[] bytes, int offset, int length) throws IOException;

  /** Starts on a new compressed stream, at the position of the stream beneath. */
  public abstract void resetState() throws IOException;

  /** The position in the compressed bytes. */
  public long getPos() throws IOException {
    return in instanceof Seekable file ? file.getPos() : maxAvailableData - in.available();
  }

  public void seek(long position) throws UnsupportedOperationException {
    throw new UnsupportedOperationException();
  }

  public boolean seekToNewSource(long position) throws UnsupportedOperationException {
    throw new UnsupportedOperationException();
  }

  public void close() throws IOException {
    in.close();
  }
}
