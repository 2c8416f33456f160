package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import shufflelab.io.OutputBuffer;

/** A DataOutput into a growing array, which can be reused. */
public class DataOutputBuffer extends DataOutputStream {
  private final OutputBuffer buffer;

  public DataOutputBuffer() {
    this(32);
  }

  public DataOutputBuffer(int size) {
    super(new OutputBuffer(size));
    buffer = (OutputBuffer) out;
  }

  /** The live array: only its first getLength() bytes were written. */
  public byte[] getData() {
    return buffer.array();
  }

  public int getLength() {
    return buffer.size();
  }

  public DataOutputBuffer reset() {
    written = 0;
    buffer.reset();
    return this;
  }

  public void write(DataInput in, int length) throws IOException {
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    buffer.writeBytes(bytes);
  }

  public void writeTo(OutputStream target) throws IOException {
    buffer.writeTo(target);
  }

  /** Overwrites four bytes that were already written. */
  public void writeInt(int value, int offset) throws IOException {
    if (offset + Integer.BYTES > getLength()) throw new IllegalStateException();
    ByteBuffer.wrap(getData()).putInt(offset, value);
  }
}
