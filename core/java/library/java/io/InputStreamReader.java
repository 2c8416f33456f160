package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import shufflelab.text.Charsets;
import shufflelab.text.Decoder;

/** Decodes a stream's bytes into characters. */
public class InputStreamReader extends Reader {
  private final InputStream in;
  private final Charset charset;
  private final Decoder decoder;
  private final byte[] block = new byte[8192];
  private final TextWindow window = new TextWindow("");
  private boolean closed;

  public InputStreamReader(InputStream in) {
    this(in, StandardCharsets.UTF_8);
  }

  public InputStreamReader(InputStream in, String charsetName) throws UnsupportedEncodingException {
    this(in, Charsets.named(charsetName));
  }

  public InputStreamReader(InputStream in, Charset charset) {
    this(in, charset, new Decoder(charset));
  }

  public InputStreamReader(InputStream in, CharsetDecoder decoder) {
    this(in, decoder.charset(), new Decoder(decoder));
  }

  private InputStreamReader(InputStream in, Charset charset, Decoder decoder) {
    super(in);
    this.in = in;
    this.charset = charset;
    this.decoder = decoder;
  }

  public String getEncoding() {
    return closed ? null : historicalName(charset);
  }

  public int read() throws IOException {
    fill();
    return window.read();
  }

  public int read(char[] chars, int offset, int length) throws IOException {
    fill();
    return window.read(chars, offset, length);
  }

  public boolean ready() throws IOException {
    checkOpen();
    return window.remaining() > 0 || in.available() > 0;
  }

  public void close() throws IOException {
    if (closed) return;
    closed = true;
    in.close();
  }

  String readPiece() throws IOException {
    if (getClass() != InputStreamReader.class && getClass() != FileReader.class) return super.readPiece();
    fill();
    return window.remaining() == 0 ? null : window.takeAll();
  }

  static String historicalName(Charset charset) {
    return switch (charset.name()) {
      case "UTF-8" -> "UTF8";
      case "US-ASCII" -> "ASCII";
      case "ISO-8859-1" -> "ISO8859_1";
      case "UTF-16BE" -> "UnicodeBigUnmarked";
      case "UTF-16LE" -> "UnicodeLittleUnmarked";
      case "GB2312" -> "EUC_CN";
      case "windows-1252" -> "Cp1252";
      default -> charset.name();
    };
  }

  private void fill() throws IOException {
    checkOpen();
    while (window.remaining() == 0) {
      int count = in.read(block, 0, block.length);
      if (count == 0) throw new IOException("Underlying input stream returned zero bytes");
      window.replace(decoder.decode(block, 0, Math.max(count, 0), count < 0), 0);
      if (count < 0) return;
    }
  }

  private void checkOpen() throws IOException {
    if (closed) throw new IOException("Stream closed");
  }
}
