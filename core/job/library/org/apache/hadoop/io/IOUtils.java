package org.apache.hadoop.io;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInput;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.hadoop.conf.Configuration;
import shufflelab.io.Streams;

/** Copies, fills and closes streams. */
public class IOUtils {
  public static void copyBytes(InputStream in, OutputStream out, int bufferSize, boolean close) throws IOException {
    try (InputStream source = close ? in : null;
        OutputStream target = close ? out : null) {
      copyBytes(in, out, bufferSize);
    }
  }

  public static void copyBytes(InputStream in, OutputStream out, int bufferSize) throws IOException {
    byte[] buffer = new byte[bufferSize];
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      out.write(buffer, 0, count);
      if (out instanceof PrintStream printer && printer.checkError()) {
        throw new IOException("Unable to write to output stream.");
      }
    }
  }

  public static void copyBytes(InputStream in, OutputStream out, Configuration conf) throws IOException {
    copyBytes(in, out, conf, true);
  }

  public static void copyBytes(InputStream in, OutputStream out, Configuration conf, boolean close) throws IOException {
    copyBytes(in, out, conf.getInt("io.file.buffer.size", 4096), close);
  }

  public static void copyBytes(InputStream in, OutputStream out, long count, boolean close) throws IOException {
    try (InputStream source = close ? in : null;
        OutputStream target = close ? out : null) {
      Streams.copy(in, out, count);
    }
  }

  public static void readFully(InputStream in, byte[] buffer, int offset, int length) throws IOException {
    if (in.readNBytes(buffer, offset, length) < length) throw new IOException("Premature EOF from inputStream");
  }

  public static void skipFully(InputStream in, long length) throws IOException {
    for (long total = 0; total < length; ) {
      long skipped = in.skip(length - total);
      if (skipped == 0 && in.read() == -1) {
        throw new EOFException("Premature EOF from inputStream after skipping " + total + " byte(s).");
      }
      total += Math.max(skipped, 1);
    }
  }

  public static byte[] readFullyToByteArray(DataInput in) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    try {
      while (true) all.write(in.readByte());
    } catch (EOFException end) {
      return all.toByteArray();
    }
  }

  public static void closeStream(Closeable stream) {
    closeStreams(stream);
  }

  public static void closeStreams(Closeable... streams) {
    if (streams != null) cleanupWithLogger(null, streams);
  }

  public static void cleanupWithLogger(org.slf4j.Logger logger, Closeable... streams) {
    for (Closeable stream : streams) {
      try {
        if (stream != null) stream.close();
      } catch (Throwable e) {
        if (logger != null) logger.debug("Exception in closing {}", stream, e);
      }
    }
  }

  @Deprecated
  public static void cleanup(org.apache.commons.logging.Log log, Closeable... streams) {
    closeStreams(streams);
  }

  /** Discards what it is given. */
  public static class NullOutputStream extends OutputStream {
    public void write(byte[] bytes, int offset, int length) throws IOException {}

    public void write(int value) throws IOException {}
  }
}
