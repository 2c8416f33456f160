package java.util;

import java.io.Serializable;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import shufflelab.lang.Seeds;

/** A 128-bit identifier. Random ones come from the run's seed. */
public final class UUID implements Serializable, Comparable<UUID> {
  private static final int TEXT_LENGTH = 36;
  private static final int RANDOM_VERSION = 4;
  private static final int NAME_VERSION = 3;

  private final long high;
  private final long low;

  public UUID(long mostSignificantBits, long leastSignificantBits) {
    high = mostSignificantBits;
    low = leastSignificantBits;
  }

  public static UUID randomUUID() {
    return stamped(Seeds.next(), Seeds.next(), RANDOM_VERSION);
  }

  public static UUID nameUUIDFromBytes(byte[] name) {
    try {
      BigInteger digest = new BigInteger(MessageDigest.getInstance("MD5").digest(name));
      return stamped(digest.shiftRight(64).longValue(), digest.longValue(), NAME_VERSION);
    } catch (NoSuchAlgorithmException e) {
      throw new InternalError(e);
    }
  }

  public static UUID fromString(String text) {
    if (text.length() > TEXT_LENGTH) throw new IllegalArgumentException("UUID string too large");
    String[] groups = text.split("-", -1);
    if (groups.length != 5) throw new IllegalArgumentException("Invalid UUID string: " + text);
    long high = parse(groups[0], 32) << 32 | parse(groups[1], 16) << 16 | parse(groups[2], 16);
    return new UUID(high, parse(groups[3], 16) << 48 | parse(groups[4], 48));
  }

  public long getMostSignificantBits() {
    return high;
  }

  public long getLeastSignificantBits() {
    return low;
  }

  public int version() {
    return (int) (high >> 12) & 0xF;
  }

  public int variant() {
    int topBits = (int) (low >>> 61);
    return topBits < 4 ? 0 : topBits < 6 ? 2 : topBits;
  }

  public long timestamp() {
    checkTimeBased();
    return (high & 0xFFF) << 48 | (high >> 16 & 0xFFFF) << 32 | high >>> 32;
  }

  public int clockSequence() {
    checkTimeBased();
    return (int) (low >> 48) & 0x3FFF;
  }

  public long node() {
    checkTimeBased();
    return low & 0xFFFFFFFFFFFFL;
  }

  public int compareTo(UUID other) {
    return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
  }

  public boolean equals(Object other) {
    return other instanceof UUID id && high == id.high && low == id.low;
  }

  public int hashCode() {
    return Long.hashCode(high ^ low);
  }

  public String toString() {
    return hex(high >> 32, 32) + "-" + hex(high >> 16, 16) + "-" + hex(high, 16) + "-" + hex(low >> 48, 16) + "-"
        + hex(low, 48);
  }

  /** Sets the version and the standard variant. */
  private static UUID stamped(long high, long low, int version) {
    return new UUID(high & ~0xF000L | version << 12, low << 2 >>> 2 | Long.MIN_VALUE);
  }

  private static long parse(String digits, int bits) {
    return Long.parseLong(digits, 16) & ((1L << bits) - 1);
  }

  private static String hex(long value, int bits) {
    return Long.toHexString(1L << bits | value & ((1L << bits) - 1)).substring(1);
  }

  private void checkTimeBased() {
    if (version() != 1) throw new UnsupportedOperationException("Not a time-based UUID");
  }
}
