package org.apache.hadoop.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import shufflelab.io.OutputBuffer;

/** Reads lines that end at LF, CR or CRLF, or records that end at a given delimiter. */
public class LineReader implements Closeable {
  private static final int DEFAULT_BUFFER_SIZE = 64 * 1024;

  private final InputStream in;
  private final byte[] buffer;
  private final byte[] delimiter;
  private int end;
  private int position;

  public LineReader(InputStream in) {
    this(in, DEFAULT_BUFFER_SIZE);
  }

  public LineReader(InputStream in, int bufferSize) {
    this(in, bufferSize, null);
  }

  public LineReader(InputStream in, Configuration conf) throws IOException {
    this(in, conf, null);
  }

  public LineReader(InputStream in, byte[] delimiter) {
    this(in, DEFAULT_BUFFER_SIZE, delimiter);
  }

  public LineReader(InputStream in, Configuration conf, byte[] delimiter) throws IOException {
    this(in, conf.getInt("io.file.buffer.size", DEFAULT_BUFFER_SIZE), delimiter);
  }

  public LineReader(InputStream in, int bufferSize, byte[] delimiter) {
    this.in = in;
    this.delimiter = delimiter;
    buffer = new byte[bufferSize];
  }

  public void close() throws IOException {
    in.close();
  }

  public int readLine(Text line) throws IOException {
    return readLine(line, Integer.MAX_VALUE);
  }

  public int readLine(Text line, int maxLineLength) throws IOException {
    return readLine(line, maxLineLength, Integer.MAX_VALUE);
  }

  /** Returns the bytes consumed, with the terminator: 0 at the end of the input. */
  public int readLine(Text line, int maxLineLength, int maxBytesToConsume) throws IOException {
    line.clear();
    if (delimiter != null) return readRecord(line, maxLineLength, maxBytesToConsume);
    int consumed = 0;
    while (hasByte(false)) {
      int stop = findEither(buffer, position, end, (byte) '\n', (byte) '\r');
      int kept = Math.min(stop - position, maxLineLength - line.getLength());
      if (kept > 0) line.append(buffer, position, kept);
      consumed += stop - position;
      position = stop;
      if (stop < end) return consumed + skipTerminator();
      if (consumed >= maxBytesToConsume) break;
    }
    return consumed;
  }

  protected int fillBuffer(InputStream in, byte[] buffer, boolean inDelimiter) throws IOException {
    return in.read(buffer);
  }

  protected int getBufferPosn() {
    return position;
  }

  protected int getBufferSize() {
    return buffer.length;
  }

  private int skipTerminator() throws IOException {
    if (buffer[position++] == '\n' || !hasByte(true) || buffer[position] != '\n') return 1;
    position++;
    return 2;
  }

  private int readRecord(Text line, int maxLineLength, int maxBytesToConsume) throws IOException {
    OutputBuffer record = new OutputBuffer(256);
    byte last = delimiter[delimiter.length - 1];
    boolean found = false;
    while (!found && (position < end || record.size() < maxBytesToConsume) && hasByte(false)) {
      int stop = Math.min(findEither(buffer, position, end, last, last) + 1, end);
      record.write(buffer, position, stop - position);
      position = stop;
      int start = record.size() - delimiter.length;
      found = start >= 0 && Arrays.equals(record.array(), start, record.size(), delimiter, 0, delimiter.length);
    }
    line.append(record.array(), 0, Math.min(maxLineLength, record.size() - (found ? delimiter.length : 0)));
    return record.size();
  }

  private boolean hasByte(boolean inDelimiter) throws IOException {
    if (position >= end) {
      position = 0;
      end = fillBuffer(in, buffer, inDelimiter);
    }
    return position < end;
  }

  /** The first index from `start` that holds one of the two bytes, or `end`. */
  private static native int findEither(byte[] bytes, int start, int end, byte first, byte second);
}
