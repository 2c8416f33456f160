package shufflelab.text;

import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;

/** Turns bytes that arrive in pieces into text. */
public final class Decoder extends Conversion {
  private int codec;
  private boolean awaitsByteOrderMark;
  private String replacement = "\ufffd";
  /** The start of a character that the last piece left unfinished, or null. */
  private byte[] tail;

  public Decoder(Charset charset) {
    Codec builtIn = Codec.of(charset);
    codec = builtIn.id;
    awaitsByteOrderMark = builtIn.hasByteOrderMark;
  }

  public Decoder(CharsetDecoder settings) {
    this(settings.charset());
    onMalformed = settings.malformedInputAction();
    onUnmappable = settings.unmappableCharacterAction();
    replacement = settings.replacement();
  }

  public String decode(byte[] bytes, int offset, int length, boolean last) throws CharacterCodingException {
    if (tail != null) {
      byte[] joined = Arrays.copyOf(tail, tail.length + length);
      System.arraycopy(bytes, offset, joined, tail.length, length);
      tail = null;
      return decode(joined, 0, joined.length, last);
    }
    int end = offset + length;
    if (awaitsByteOrderMark && length >= 2) offset += readByteOrderMark(bytes, offset);
    String text = decodeValid(codec, bytes, offset, end);
    if (!isFinished(last)) {
      StringBuilder repaired = new StringBuilder(text);
      do {
        if (skipProblem()) repaired.append(replacement);
        repaired.append(decodeValid(codec, bytes, position, end));
      } while (!isFinished(last));
      text = repaired.toString();
    }
    if (position < end) tail = Arrays.copyOfRange(bytes, position, end);
    return text;
  }

  /** For a whole input, and a decoder that replaces. */
  public String decodeReplacing(byte[] bytes, int offset, int length) {
    try {
      return decode(bytes, offset, length, true);
    } catch (CharacterCodingException e) {
      throw new IllegalStateException(e);
    }
  }

  private int readByteOrderMark(byte[] bytes, int offset) {
    awaitsByteOrderMark = false;
    char first = (char) (bytes[offset] << 8 | bytes[offset + 1] & 0xFF);
    if (first == 0xFFFE) codec = Codec.UTF_16LE;
    return first == 0xFFFE || first == 0xFEFF ? 2 : 0;
  }
}
