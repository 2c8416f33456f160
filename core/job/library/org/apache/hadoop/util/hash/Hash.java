package org.apache.hadoop.util.hash;

import org.apache.hadoop.conf.Configuration;

public abstract class Hash {
  public static final int INVALID_HASH = -1;
  public static final int JENKINS_HASH = 0;
  public static final int MURMUR_HASH = 1;

  public static int parseHashType(String name) {
    return "jenkins".equalsIgnoreCase(name) ? JENKINS_HASH
        : "murmur".equalsIgnoreCase(name)   ? MURMUR_HASH
                                              : INVALID_HASH;
  }

  public static int getHashType(Configuration conf) {
    return parseHashType(conf.get("hadoop.util.hash.type", "murmur"));
  }

  public static Hash getInstance(int type) {
    return type == JENKINS_HASH ? JenkinsHash.getInstance() : type == MURMUR_HASH ? MurmurHash.getInstance() : null;
  }

  public static Hash getInstance(Configuration conf) {
    return getInstance(getHashType(conf));
  }

  public int hash(byte[] bytes) {
    return hash(bytes, -1);
  }

  public int hash(byte[] bytes, int seed) {
    return hash(bytes, bytes.length, seed);
  }

  public abstract int hash(byte[] bytes, int length, int seed);

  /** The little-endian number in the four bytes from `start`, of which those from `end` on count as zero. */
  static int word(byte[] bytes, int start, int end) {
    int word = 0;
    for (int at = Math.min(start + 4, end) - 1; at >= start; at--) word = word << 8 | bytes[at] & 0xff;
    return word;
  }
}
