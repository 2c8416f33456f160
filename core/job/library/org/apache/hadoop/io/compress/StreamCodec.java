package org.apache.hadoop.io.compress;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.ZipException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import shufflelab.io.Streams;

/** A codec made of a pair of ordinary streams. */
abstract class StreamCodec implements Configurable, CompressionCodec {
  private Configuration conf;

  /** Closing the result must end the compressed stream and close `out`. */
  abstract OutputStream compressing(OutputStream out) throws IOException;

  abstract InputStream decompressing(InputStream in) throws IOException;

  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  public Configuration getConf() {
    return conf;
  }

  public CompressionOutputStream createOutputStream(OutputStream out) throws IOException {
    return new Output(out);
  }

  public CompressionOutputStream createOutputStream(OutputStream out, Compressor compressor) throws IOException {
    return new Output(out);
  }

  public CompressionInputStream createInputStream(InputStream in) throws IOException {
    return new Input(in);
  }

  public CompressionInputStream createInputStream(InputStream in, Decompressor decompressor) throws IOException {
    return new Input(in);
  }

  public Class<? extends Compressor> getCompressorType() {
    return Token.class;
  }

  public Class<? extends Decompressor> getDecompressorType() {
    return Token.class;
  }

  public Compressor createCompressor() {
    return new Token();
  }

  public Decompressor createDecompressor() {
    return new Token();
  }

  /** Has no state to reset or release. */
  private static final class Token implements Compressor, Decompressor {
    public void reset() {}

    public void end() {}
  }

  private final class Output extends CompressionOutputStream {
    private OutputStream member; // Null until a byte is written.
    private boolean finished;

    Output(OutputStream out) {
      super(out);
    }

    public void write(int value) throws IOException {
      member().write(value);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
      member().write(bytes, offset, length);
    }

    public void finish() throws IOException {
      if (!finished) member().close();
      finished = true;
    }

    public void resetState() {
      member = null;
      finished = false;
    }

    private OutputStream member() throws IOException {
      if (finished) throw new IOException("write beyond end of stream");
      if (member == null) member = new BufferedOutputStream(compressing(Streams.keptOpen(out)), 1024);
      return member;
    }
  }

  private final class Input extends CompressionInputStream {
    private InputStream plain; // Null until a byte is read.

    Input(InputStream in) throws IOException {
      super(in);
    }

    public int read() throws IOException {
      return Streams.readByte(this);
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
      try {
        if (plain == null) plain = decompressing(in);
        return plain.read(bytes, offset, length);
      } catch (EOFException e) {
        throw new EOFException("Unexpected end of input stream");
      } catch (ZipException e) {
        throw new IOException(e.getMessage());
      }
    }

    public int available() throws IOException {
      return plain == null ? 1 : plain.available();
    }

    public void resetState() {
      plain = null;
    }

    public void close() throws IOException {
      (plain == null ? in : plain).close();
    }
  }
}
