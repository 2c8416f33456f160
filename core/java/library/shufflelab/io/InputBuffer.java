package shufflelab.io;

import java.io.ByteArrayInputStream;

/** An array stream that can be pointed at other bytes. */
public final class InputBuffer extends ByteArrayInputStream {
  public InputBuffer() {
    super(new byte[0]);
  }

  public void reset(byte[] bytes, int start, int length) {
    buf = bytes;
    pos = start;
    mark = start;
    count = start + length;
  }

  public byte[] array() {
    return buf;
  }

  public int position() {
    return pos;
  }

  public int end() {
    return count;
  }
}
