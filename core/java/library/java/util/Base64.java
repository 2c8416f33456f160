package java.util;

import java.nio.charset.StandardCharsets;

/** Bytes as text of 64 characters, in the basic, URL and MIME forms. */
public class Base64 {
  private static final String LETTERS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  private static final String BASIC = LETTERS_AND_DIGITS + "+/";
  private static final String URL = LETTERS_AND_DIGITS + "-_";
  private static final int MIME_LINE_LENGTH = 76;

  private Base64() {}

  public static Encoder getEncoder() { return new Encoder(BASIC, 0, "", true); }
  public static Encoder getUrlEncoder() { return new Encoder(URL, 0, "", true); }
  public static Encoder getMimeEncoder() { return new Encoder(BASIC, MIME_LINE_LENGTH, "\r\n", true); }
  public static Decoder getDecoder() { return new Decoder(BASIC, false); }
  public static Decoder getUrlDecoder() { return new Decoder(URL, false); }
  public static Decoder getMimeDecoder() { return new Decoder(BASIC, true); }

  public static Encoder getMimeEncoder(int lineLength, byte[] lineSeparator) {
    for (byte b : lineSeparator) {
      if (b == '=' || BASIC.indexOf(b) >= 0) {
        throw new IllegalArgumentException("Illegal base64 line separator character 0x" + Integer.toString(b, 16));
      }
    }
    return new Encoder(BASIC, lineLength & ~3, new String(lineSeparator, StandardCharsets.ISO_8859_1), true);
  }

  /** Turns bytes into Base64. */
  public static class Encoder {
    private final String alphabet;
    private final int lineLength;
    private final String lineSeparator;
    private final boolean pads;

    private Encoder(String alphabet, int lineLength, String lineSeparator, boolean pads) {
      this.alphabet = alphabet;
      this.lineLength = lineLength;
      this.lineSeparator = lineSeparator;
      this.pads = pads;
    }

    public Encoder withoutPadding() { return new Encoder(alphabet, lineLength, lineSeparator, false); }
    public byte[] encode(byte[] source) { return encodeToString(source).getBytes(StandardCharsets.ISO_8859_1); }
    public int encode(byte[] source, byte[] target) { return copy(encode(source), target, "encoding"); }

    public String encodeToString(byte[] source) {
      StringBuilder text = new StringBuilder();
      for (int start = 0; start < source.length; start += 3) {
        if (lineLength > 0 && start > 0 && start / 3 * 4 % lineLength == 0) text.append(lineSeparator);
        int count = Math.min(source.length - start, 3);
        int bits = 0;
        for (int i = 0; i < count; i++) bits |= (source[start + i] & 0xFF) << 16 - 8 * i;
        for (int i = 0; i <= count; i++) text.append(alphabet.charAt(bits >> 18 - 6 * i & 63));
        if (pads && count < 3) text.repeat('=', 3 - count);
      }
      return text.toString();
    }
  }

  /** Turns Base64 into bytes. */
  public static class Decoder {
    private final String alphabet;
    private final boolean skipsOthers;

    private Decoder(String alphabet, boolean skipsOthers) {
      this.alphabet = alphabet;
      this.skipsOthers = skipsOthers;
    }

    public byte[] decode(String source) { return decode(source.getBytes(StandardCharsets.ISO_8859_1)); }
    public int decode(byte[] source, byte[] target) { return copy(decode(source), target, "decoding"); }

    public byte[] decode(byte[] source) {
      if (source.length == 1 && !skipsOthers) {
        throw new IllegalArgumentException("Input byte[] should at least have 2 bytes for base64 bytes");
      }
      byte[] bytes = new byte[source.length];
      int length = 0;
      int digits = 0;
      int bits = 0;
      int at = 0;
      for (; at < source.length && source[at] != '='; at++) {
        int digit = alphabet.indexOf(source[at]);
        if (digit >= 0) {
          bits = bits << 6 | digit;
          if (digits++ % 4 != 0) bytes[length++] = (byte) (bits >> 2 * (-digits & 3));
        } else if (!skipsOthers) {
          throw new IllegalArgumentException("Illegal base64 character " + Integer.toString(source[at], 16));
        }
      }
      checkEnd(source, at, digits % 4);
      return Arrays.copyOf(bytes, length);
    }

    /** Checks the padding that starts at `at`, after a last unit of so many digits. */
    private void checkEnd(byte[] source, int at, int digits) {
      if (at++ < source.length && (digits == 0 || digits == 2 && (at == source.length || source[at++] != '='))) {
        throw new IllegalArgumentException("Input byte array has wrong 4-byte ending unit");
      }
      if (digits == 1) throw new IllegalArgumentException("Last unit does not have enough valid bits");
      while (at < source.length) {
        if (skipsOthers && alphabet.indexOf(source[at++]) < 0) continue;
        throw new IllegalArgumentException("Input byte array has incorrect ending byte at " + at);
      }
    }
  }

  private static int copy(byte[] result, byte[] target, String action) {
    if (target.length < result.length) {
      throw new IllegalArgumentException("Output byte array is too small for " + action + " all input bytes");
    }
    System.arraycopy(result, 0, target, 0, result.length);
    return result.length;
  }
}
