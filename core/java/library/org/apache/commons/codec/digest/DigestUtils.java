package org.apache.commons.codec.digest;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.apache.commons.codec.binary.Hex;

/** Digests in one call. A text is taken as UTF-8. */
public class DigestUtils {
  public static byte[] md5(byte[] data) { return getDigest("MD5").digest(data); }
  public static byte[] md5(String text) { return md5(text.getBytes()); }
  public static byte[] md5(InputStream in) throws IOException { return md5(in.readAllBytes()); }
  public static String md5Hex(byte[] data) { return Hex.encodeHexString(md5(data)); }
  public static String md5Hex(String text) { return Hex.encodeHexString(md5(text)); }
  public static String md5Hex(InputStream in) throws IOException { return Hex.encodeHexString(md5(in)); }

  public static byte[] sha1(byte[] data) { return getDigest("SHA-1").digest(data); }
  public static byte[] sha1(String text) { return sha1(text.getBytes()); }
  public static byte[] sha1(InputStream in) throws IOException { return sha1(in.readAllBytes()); }
  public static String sha1Hex(byte[] data) { return Hex.encodeHexString(sha1(data)); }
  public static String sha1Hex(String text) { return Hex.encodeHexString(sha1(text)); }
  public static String sha1Hex(InputStream in) throws IOException { return Hex.encodeHexString(sha1(in)); }

  public static byte[] sha256(byte[] data) { return getDigest("SHA-256").digest(data); }
  public static byte[] sha256(String text) { return sha256(text.getBytes()); }
  public static byte[] sha256(InputStream in) throws IOException { return sha256(in.readAllBytes()); }
  public static String sha256Hex(byte[] data) { return Hex.encodeHexString(sha256(data)); }
  public static String sha256Hex(String text) { return Hex.encodeHexString(sha256(text)); }
  public static String sha256Hex(InputStream in) throws IOException { return Hex.encodeHexString(sha256(in)); }

  public static byte[] sha512(byte[] data) { return getDigest("SHA-512").digest(data); }
  public static byte[] sha512(String text) { return sha512(text.getBytes()); }
  public static byte[] sha512(InputStream in) throws IOException { return sha512(in.readAllBytes()); }
  public static String sha512Hex(byte[] data) { return Hex.encodeHexString(sha512(data)); }
  public static String sha512Hex(String text) { return Hex.encodeHexString(sha512(text)); }
  public static String sha512Hex(InputStream in) throws IOException { return Hex.encodeHexString(sha512(in)); }

  public static MessageDigest getDigest(String algorithm) {
    try {
      return MessageDigest.getInstance(algorithm);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
