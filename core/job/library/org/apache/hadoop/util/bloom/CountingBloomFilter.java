package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.StringJoiner;

/** A filter with a count of four bits at each place, so that keys can be deleted. A full count stays full. */
public final class CountingBloomFilter extends Filter {
  private static final int FULL = 15;

  private long[] words;

  public CountingBloomFilter() {}

  public CountingBloomFilter(int vectorSize, int nbHash, int hashType) {
    super(vectorSize, nbHash, hashType);
    words = new long[(vectorSize + 15) / 16];
  }

  public void add(Key key) {
    for (int place : places(key)) change(place, 1);
  }

  public void delete(Key key) {
    if (!membershipTest(key)) throw new IllegalArgumentException("Key is not a member");
    for (int place : places(key)) change(place, -1);
  }

  public boolean membershipTest(Key key) {
    return approximateCount(key) > 0;
  }

  public int approximateCount(Key key) {
    int least = FULL;
    for (int place : places(key)) least = Math.min(least, count(place));
    return least;
  }

  public void and(Filter other) {
    long[] others = matching(other, CountingBloomFilter.class, "and").words;
    Arrays.setAll(words, i -> words[i] & others[i]);
  }

  public void or(Filter other) {
    long[] others = matching(other, CountingBloomFilter.class, "or").words;
    Arrays.setAll(words, i -> words[i] | others[i]);
  }

  public void xor(Filter other) {
    throw new UnsupportedOperationException("xor() is undefined for " + getClass().getName());
  }

  public void not() {
    throw new UnsupportedOperationException("not() is undefined for " + getClass().getName());
  }

  public void write(DataOutput out) throws IOException {
    super.write(out);
    for (long word : words) out.writeLong(word);
  }

  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    words = new long[(vectorSize + 15) / 16];
    for (int i = 0; i < words.length; i++) words[i] = in.readLong();
  }

  public String toString() {
    StringJoiner counts = new StringJoiner(" ");
    for (int place = 0; place < vectorSize; place++) counts.add(String.valueOf(count(place)));
    return counts.toString();
  }

  private int count(int place) {
    return (int) (words[place / 16] >>> place % 16 * 4) & FULL;
  }

  private void change(int place, long step) {
    if (count(place) < FULL && count(place) + step >= 0) words[place / 16] += step << place % 16 * 4;
  }
}
