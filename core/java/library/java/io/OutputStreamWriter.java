package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import shufflelab.io.OutputBuffer;
import shufflelab.text.Charsets;
import shufflelab.text.Encoder;

/** Encodes characters into a stream's bytes. What has not filled a block stays here until a flush. */
public class OutputStreamWriter extends Writer {
  private static final int BLOCK = 8192;

  private final OutputStream out;
  private final Charset charset;
  private final Encoder encoder;
  private final OutputBuffer held = new OutputBuffer(512);
  private boolean closed;

  public OutputStreamWriter(OutputStream out) {
    this(out, out instanceof PrintStream printer ? printer.charset() : StandardCharsets.UTF_8);
  }

  public OutputStreamWriter(OutputStream out, String charsetName) throws UnsupportedEncodingException {
    this(out, Charsets.named(charsetName));
  }

  public OutputStreamWriter(OutputStream out, CharsetEncoder encoder) {
    this(out, encoder.charset());
  }

  public OutputStreamWriter(OutputStream out, Charset charset) {
    super(out);
    this.out = out;
    this.charset = Objects.requireNonNull(charset, "charset");
    encoder = new Encoder(charset);
  }

  public String getEncoding() {
    return closed ? null : InputStreamReader.historicalName(charset);
  }

  public void write(char[] chars, int offset, int length) throws IOException {
    encode(new String(chars, offset, length), false);
  }

  public void write(String str, int offset, int length) throws IOException {
    encode(str.substring(offset, offset + length), false);
  }

  public void flush() throws IOException {
    checkOpen();
    send(held.size());
    out.flush();
  }

  public void close() throws IOException {
    if (closed) return;
    try {
      encode("", true);
      flush();
    } finally {
      closed = true;
      out.close();
    }
  }

  private void encode(String text, boolean last) throws IOException {
    checkOpen();
    held.writeBytes(encoder.encode(text, last));
    if (held.size() > BLOCK) send((held.size() - 1) / BLOCK * BLOCK);
  }

  private void send(int length) throws IOException {
    if (length > 0) out.write(held.array(), 0, length);
    held.drop(length);
  }

  private void checkOpen() throws IOException {
    if (closed) throw new IOException("Stream closed");
  }
}
