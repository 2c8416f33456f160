package org.apache.hadoop.io;

import java.io.DataInputStream;
import shufflelab.io.InputBuffer;

/** A DataInput over an array, which can be pointed at other bytes. */
public class DataInputBuffer extends DataInputStream {
  private final InputBuffer buffer;

  public DataInputBuffer() {
    super(new InputBuffer());
    buffer = (InputBuffer) in;
  }

  public void reset(byte[] input, int length) {
    buffer.reset(input, 0, length);
  }

  public void reset(byte[] input, int start, int length) {
    buffer.reset(input, start, length);
  }

  public byte[] getData() {
    return buffer.array();
  }

  public int getPosition() {
    return buffer.position();
  }

  /** The index just past the last byte. */
  public int getLength() {
    return buffer.end();
  }
}
