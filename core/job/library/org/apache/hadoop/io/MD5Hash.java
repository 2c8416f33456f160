package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.apache.hadoop.util.StringUtils;

/** An MD5 digest. */
public class MD5Hash implements WritableComparable<MD5Hash> {
  public static final int MD5_LEN = 16;

  private byte[] digest = new byte[MD5_LEN];

  public MD5Hash() {}

  public MD5Hash(String hex) {
    setDigest(hex);
  }

  public MD5Hash(byte[] digest) {
    if (digest.length != MD5_LEN) throw new IllegalArgumentException("Wrong length: " + digest.length);
    this.digest = digest;
  }

  public static MD5Hash read(DataInput in) throws IOException {
    MD5Hash hash = new MD5Hash();
    hash.readFields(in);
    return hash;
  }

  public static MessageDigest getDigester() {
    try {
      return MessageDigest.getInstance("MD5");
    } catch (NoSuchAlgorithmException e) {
      throw new RuntimeException(e);
    }
  }

  public static MD5Hash digest(byte[] data) {
    return new MD5Hash(getDigester().digest(data));
  }

  public static MD5Hash digest(byte[] data, int start, int length) {
    return digest(Arrays.copyOfRange(data, start, start + length));
  }

  public static MD5Hash digest(InputStream in) throws IOException {
    return digest(in.readAllBytes());
  }

  public static MD5Hash digest(String string) {
    return digest(UTF8.getBytes(string));
  }

  public void readFields(DataInput in) throws IOException {
    in.readFully(digest);
  }

  public void write(DataOutput out) throws IOException {
    out.write(digest);
  }

  public void set(MD5Hash other) {
    System.arraycopy(other.digest, 0, digest, 0, MD5_LEN);
  }

  public byte[] getDigest() {
    return digest;
  }

  public void setDigest(String hex) {
    if (hex.length() != 2 * MD5_LEN) throw new IllegalArgumentException("Wrong length: " + hex.length());
    digest = StringUtils.hexStringToByte(hex);
  }

  public long halfDigest() {
    return WritableComparator.readLong(digest, 0);
  }

  public int quarterDigest() {
    return WritableComparator.readInt(digest, 0);
  }

  public boolean equals(Object other) {
    return other instanceof MD5Hash that && Arrays.equals(digest, that.digest);
  }

  public int hashCode() {
    return quarterDigest();
  }

  public int compareTo(MD5Hash other) {
    return WritableComparator.compareBytes(digest, 0, MD5_LEN, other.digest, 0, MD5_LEN);
  }

  public String toString() {
    return StringUtils.byteToHexString(digest);
  }

  /** Compares serialized digests. */
  public static class Comparator extends WritableComparator {
    public Comparator() {
      super(MD5Hash.class);
    }

    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return compareBytes(b1, s1, MD5_LEN, b2, s2, MD5_LEN);
    }
  }
}
