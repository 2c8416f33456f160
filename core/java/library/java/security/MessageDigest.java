package java.security;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** A hash function. The message is collected, and hashed when the digest is asked for. */
public class MessageDigest implements Cloneable {
  private enum Function { MD5, SHA1, SHA224, SHA256, SHA384, SHA512 }

  private final String algorithm;
  private final Function function;
  private final ByteArrayOutputStream message = new ByteArrayOutputStream();

  private MessageDigest(String algorithm, Function function) {
    this.algorithm = algorithm;
    this.function = function;
  }

  public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
    String name = Objects.requireNonNull(algorithm, "null algorithm name").toUpperCase();
    return new MessageDigest(algorithm, switch (name) {
      case "MD5" -> Function.MD5;
      case "SHA", "SHA1", "SHA-1" -> Function.SHA1;
      case "SHA224", "SHA-224" -> Function.SHA224;
      case "SHA256", "SHA-256" -> Function.SHA256;
      case "SHA384", "SHA-384" -> Function.SHA384;
      case "SHA512", "SHA-512" -> Function.SHA512;
      default -> {
        if (name.matches("MD2|SHA3-(224|256|384|512)|SHA-?512/(224|256)")) {
          throw new UnsupportedOperationException("ShuffleLab does not have the digest " + algorithm);
        }
        throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
      }
    });
  }

  public static boolean isEqual(byte[] first, byte[] second) { return Arrays.equals(first, second); }

  public final String getAlgorithm() { return algorithm; }
  public final int getDigestLength() { return hash(new byte[0]).length; }
  public void reset() { message.reset(); }
  public void update(byte input) { message.write(input); }
  public void update(byte[] input) { update(input, 0, input.length); }

  public void update(byte[] input, int offset, int length) {
    if (input == null) throw new IllegalArgumentException("No input buffer given");
    if (input.length - offset < length) throw new IllegalArgumentException("Input buffer too short");
    message.write(input, offset, length);
  }

  public final void update(ByteBuffer input) {
    while (input.hasRemaining()) update(input.get());
  }

  public byte[] digest() {
    byte[] digest = hash(message.toByteArray());
    reset();
    return digest;
  }

  public byte[] digest(byte[] input) {
    update(input);
    return digest();
  }

  public int digest(byte[] target, int offset, int length) throws DigestException {
    if (target == null) throw new IllegalArgumentException("No output buffer given");
    if (target.length - offset < length) {
      throw new IllegalArgumentException("Output buffer too small for specified offset and length");
    }
    int needed = getDigestLength();
    if (length < needed) {
      throw new DigestException("Length must be at least " + needed + " for " + algorithm + "digests");
    }
    System.arraycopy(digest(), 0, target, offset, needed);
    return needed;
  }

  public Object clone() throws CloneNotSupportedException {
    MessageDigest copy = new MessageDigest(algorithm, function);
    copy.update(message.toByteArray());
    return copy;
  }

  public String toString() {
    return algorithm + " Message Digest from SUN, <" + (message.size() == 0 ? "initialized" : "in progress") + ">\n";
  }

  private byte[] hash(byte[] bytes) {
    return switch (function) {
      case MD5 -> md5(bytes);
      case SHA1 -> sha1(bytes);
      case SHA224 -> sha224(bytes);
      case SHA256 -> sha256(bytes);
      case SHA384 -> sha384(bytes);
      case SHA512 -> sha512(bytes);
    };
  }

  private static native byte[] md5(byte[] message);
  private static native byte[] sha1(byte[] message);
  private static native byte[] sha224(byte[] message);
  private static native byte[] sha256(byte[] message);
  private static native byte[] sha384(byte[] message);
  private static native byte[] sha512(byte[] message);
}
