package org.apache.commons.codec.binary;

import java.util.HexFormat;
import org.apache.commons.codec.DecoderException;

/** Bytes as pairs of hexadecimal digits. */
public class Hex {
  public static String encodeHexString(byte[] bytes) { return encodeHexString(bytes, true); }

  public static String encodeHexString(byte[] bytes, boolean lowerCase) {
    return (lowerCase ? HexFormat.of() : HexFormat.of().withUpperCase()).formatHex(bytes);
  }

  public static char[] encodeHex(byte[] bytes) { return encodeHex(bytes, true); }
  public static char[] encodeHex(byte[] bytes, boolean lowerCase) {
    return encodeHexString(bytes, lowerCase).toCharArray();
  }

  public static byte[] decodeHex(char[] digits) throws DecoderException { return decodeHex(new String(digits)); }

  public static byte[] decodeHex(String digits) throws DecoderException {
    try {
      return HexFormat.of().parseHex(digits);
    } catch (IllegalArgumentException e) {
      throw new DecoderException(e.getMessage());
    }
  }
}
