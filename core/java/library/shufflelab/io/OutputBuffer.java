package shufflelab.io;

import java.io.ByteArrayOutputStream;

/** An array stream that shows its array. */
public final class OutputBuffer extends ByteArrayOutputStream {
  public OutputBuffer(int size) {
    super(size);
  }

  public byte[] array() {
    return buf;
  }

  /** Removes the first bytes. */
  public void drop(int length) {
    count -= length;
    System.arraycopy(buf, length, buf, 0, count);
  }
}
