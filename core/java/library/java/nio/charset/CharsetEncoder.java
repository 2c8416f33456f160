package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import shufflelab.text.Encoder;

/** Encodes text, with a choice of what to do about characters that the charset lacks. */
public class CharsetEncoder extends Coder<CharsetEncoder> {
  private byte[] replacement;

  CharsetEncoder(Charset charset) {
    super(charset);
    replacement = new Encoder(charset).replacement();
  }

  public final byte[] replacement() { return replacement.clone(); }

  public final CharsetEncoder replaceWith(byte[] replacement) {
    if (replacement == null) throw new IllegalArgumentException("Null replacement");
    if (replacement.length == 0) throw new IllegalArgumentException("Empty replacement");
    this.replacement = replacement.clone();
    return this;
  }

  public boolean canEncode(char c) { return canEncode(String.valueOf(c)); }

  public boolean canEncode(CharSequence text) {
    try {
      new Encoder(charset().newEncoder()).encodeOrReport(text.toString(), true);
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  public final ByteBuffer encode(CharBuffer input) throws CharacterCodingException {
    return ByteBuffer.wrap(new Encoder(this).encodeOrReport(Charset.drain(input), true));
  }
}
