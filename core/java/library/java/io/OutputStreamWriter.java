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
  private static final int FIRST_BLOCK = 512;
  private static final int LARGEST_BLOCK = 8192;

  private final OutputStream out;
  private final Charset charset;
  private final Encoder encoder;
  private final OutputBuffer held = new OutputBuffer(FIRST_BLOCK);
  private int block = FIRST_BLOCK;
  private boolean closed;

  public OutputStreamWriter(OutputStream out) {
    this(out, out instanceof PrintStream printer ? printer.charset() : StandardCharsets.UTF_8);
  }

  public OutputStreamWriter(OutputStream out, String charsetName) throws UnsupportedEncodingException {
    this(out, Charsets.named(charsetName));
  }

  public OutputStreamWriter(OutputStream out, CharsetEncoder encoder) {
    this(out, encoder.charset(), new Encoder(encoder));
  }

  public OutputStreamWriter(OutputStream out, Charset charset) {
    this(out, Objects.requireNonNull(charset, "charset"), new Encoder(charset));
  }

  private OutputStreamWriter(OutputStream out, Charset charset, Encoder encoder) {
    super(out);
    this.out = out;
    this.charset = charset;
    this.encoder = encoder;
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
    if (block < LARGEST_BLOCK) growFor(text.length());
    held.writeBytes(encoder.encodeOrReport(text, last));
    if (held.size() > block) send((held.size() - 1) / block * block);
  }

  // The JDK's block grows in this way, which decides how much of a file that is never closed gets written.
  private void growFor(int length) throws IOException {
    long wanted = (long) length * (charset == StandardCharsets.UTF_8 ? 3 : bytesPerOtherChar());
    if (wanted <= block) return;
    send(held.size());
    block = (int) Math.min(wanted, LARGEST_BLOCK);
  }

  private int bytesPerOtherChar() {
    return "\u4e2d".getBytes(charset).length;
  }

  private void send(int length) throws IOException {
    if (length > 0) out.write(held.array(), 0, length);
    held.drop(length);
  }

  private void checkOpen() throws IOException {
    if (closed) throw new IOException("Stream closed");
  }
}
