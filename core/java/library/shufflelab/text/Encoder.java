package shufflelab.text;

import java.io.ByteArrayOutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Turns text that arrives in pieces into bytes. */
public final class Encoder extends Conversion {
  private final int codec;
  private byte[] replacement;
  private boolean owesByteOrderMark;
  /** A high surrogate that ended the last piece, or nothing. */
  private String tail = "";

  public Encoder(Charset charset) {
    Codec builtIn = Codec.of(charset);
    codec = builtIn.id;
    owesByteOrderMark = builtIn.hasByteOrderMark;
  }

  public Encoder(CharsetEncoder settings) {
    this(settings.charset());
    onMalformed = settings.malformedInputAction();
    onUnmappable = settings.unmappableCharacterAction();
    replacement = settings.replacement();
  }

  /** What stands for a character that cannot be encoded. */
  public byte[] replacement() {
    if (replacement != null) return replacement;
    if (codec == Codec.UTF_16BE) return new byte[] {(byte) 0xFF, (byte) 0xFD};
    return codec == Codec.UTF_16LE ? new byte[] {(byte) 0xFD, (byte) 0xFF} : new byte[] {'?'};
  }

  /** For an encoder that replaces. */
  public byte[] encode(String text, boolean last) {
    try {
      return encodeOrReport(text, last);
    } catch (CharacterCodingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public byte[] encodeOrReport(String text, boolean last) throws CharacterCodingException {
    if (owesByteOrderMark && !text.isEmpty()) {
      owesByteOrderMark = false;
      tail = "\ufeff";
    }
    if (!tail.isEmpty()) text = tail + text;
    byte[] bytes = encodeValid(codec, text, 0);
    if (!isFinished(last)) {
      ByteArrayOutputStream repaired = new ByteArrayOutputStream();
      repaired.writeBytes(bytes);
      do {
        if (skipProblem()) repaired.writeBytes(replacement());
        repaired.writeBytes(encodeValid(codec, text, position));
      } while (!isFinished(last));
      bytes = repaired.toByteArray();
    }
    tail = text.substring(position);
    return bytes;
  }
}
