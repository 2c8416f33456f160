package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import shufflelab.text.Decoder;

/** Decodes bytes, with a choice of what to do about bad ones. */
public class CharsetDecoder extends Coder<CharsetDecoder> {
  private String replacement = "\ufffd";

  CharsetDecoder(Charset charset) { super(charset); }

  public final String replacement() { return replacement; }

  public final CharsetDecoder replaceWith(String replacement) {
    if (replacement == null) throw new IllegalArgumentException("Null replacement");
    if (replacement.isEmpty()) throw new IllegalArgumentException("Empty replacement");
    this.replacement = replacement;
    return this;
  }

  public final CharBuffer decode(ByteBuffer input) throws CharacterCodingException {
    byte[] bytes = Charset.drain(input);
    return CharBuffer.wrap(new Decoder(this).decode(bytes, 0, bytes.length, true).toCharArray());
  }
}
