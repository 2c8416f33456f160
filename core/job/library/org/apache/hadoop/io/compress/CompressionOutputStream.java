package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.OutputStream;

public abstract class CompressionOutputStream extends OutputStream {
  protected final OutputStream out;

  protected CompressionOutputStream(OutputStream out) {
    this.out = out;
  }

  public abstract void write(byte[] bytes, int offset, int length) throws IOException;

  /** Ends the compressed stream without closing the one beneath. */
  public abstract void finish() throws IOException;

  public abstract void resetState() throws IOException;

  public void flush() throws IOException {
    out.flush();
  }

  public void close() throws IOException {
    try {
      finish();
    } finally {
      out.close();
    }
  }
}
