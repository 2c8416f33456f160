package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Encodes text as HTML forms do. */
public final class URLEncoder {
  private URLEncoder() {}

  @Deprecated
  public static String encode(String text) {
    return encode(text, StandardCharsets.UTF_8);
  }

  public static String encode(String text, String charset) throws UnsupportedEncodingException {
    return encode(text, shufflelab.text.Charsets.named(charset));
  }

  public static String encode(String text, Charset charset) {
    StringBuilder encoded = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int start = i;
      while (i < text.length() && !Escapes.isAllowed(text.charAt(i), " -_.*")) i++;
      if (i > start) {
        Escapes.append(encoded, text.substring(start, i).getBytes(charset));
      } else {
        encoded.append(text.charAt(i++));
      }
    }
    return encoded.toString().replace(' ', '+');
  }
}
