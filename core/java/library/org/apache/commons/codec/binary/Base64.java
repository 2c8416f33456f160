package org.apache.commons.codec.binary;

/** Base64 that is read leniently: in either alphabet, past other characters, and up to the first `=`. */
public class Base64 {
  public static byte[] encodeBase64(byte[] bytes) { return ascii(encodeBase64String(bytes)); }
  public static byte[] encodeBase64URLSafe(byte[] bytes) { return ascii(encodeBase64URLSafeString(bytes)); }
  public static byte[] encodeBase64Chunked(byte[] bytes) { return encodeBase64(bytes, true); }

  public static byte[] encodeBase64(byte[] bytes, boolean inLines) {
    if (!inLines || bytes == null || bytes.length == 0) return encodeBase64(bytes);
    return ascii(java.util.Base64.getMimeEncoder().encodeToString(bytes) + "\r\n");
  }

  public static String encodeBase64String(byte[] bytes) {
    return bytes == null ? null : java.util.Base64.getEncoder().encodeToString(bytes);
  }

  public static String encodeBase64URLSafeString(byte[] bytes) {
    return bytes == null ? null : java.util.Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  public static byte[] decodeBase64(byte[] text) { return text == null ? null : decodeBase64(new String(text)); }

  public static byte[] decodeBase64(String text) {
    if (text == null) return null;
    String digits = text.replaceAll("(?s)=.*|[^-+/=\\w]", "");
    // A lone last digit holds no whole byte.
    if (digits.length() % 4 == 1) digits = digits.substring(0, digits.length() - 1);
    return java.util.Base64.getDecoder().decode(digits.replace('-', '+').replace('_', '/'));
  }

  public byte[] encode(byte[] bytes) { return encodeBase64(bytes); }
  public String encodeToString(byte[] bytes) { return encodeBase64String(bytes); }
  public String encodeAsString(byte[] bytes) { return encodeBase64String(bytes); }
  public byte[] decode(byte[] text) { return decodeBase64(text); }
  public byte[] decode(String text) { return decodeBase64(text); }

  private static byte[] ascii(String text) { return text == null ? null : text.getBytes(); }
}
