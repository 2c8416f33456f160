package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Decodes the text of HTML forms. */
public final class URLDecoder {
  private URLDecoder() {}

  @Deprecated
  public static String decode(String text) {
    return decode(text, StandardCharsets.UTF_8);
  }

  public static String decode(String text, String charset) throws UnsupportedEncodingException {
    if (charset.isEmpty()) throw new UnsupportedEncodingException("URLDecoder: empty string enc parameter");
    return decode(text, shufflelab.text.Charsets.named(charset));
  }

  public static String decode(String text, Charset charset) {
    StringBuilder decoded = new StringBuilder();
    byte[] bytes = new byte[text.length() / 3];
    for (int at = 0; at < text.length(); ) {
      int end = UriParts.find(text, at, text.length(), "%");
      decoded.append(text.substring(at, end).replace('+', ' '));
      int count = 0;
      for (at = end; text.startsWith("%", at); at += 3) bytes[count++] = escapeAt(text, at);
      decoded.append(new String(bytes, 0, count, charset));
    }
    return decoded.toString();
  }

  private static byte escapeAt(String text, int at) {
    if (at + 2 >= text.length())
      throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
    String illegal = "URLDecoder: Illegal hex characters in escape (%) pattern - ";
    int value;
    try {
      value = Integer.parseInt(text, at + 1, at + 3, 16);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(illegal + e.getMessage());
    }
    if (value < 0) throw new IllegalArgumentException(illegal + "negative value");
    return (byte) value;
  }
}
