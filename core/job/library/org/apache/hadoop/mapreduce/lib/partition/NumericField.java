package org.apache.hadoop.mapreduce.lib.partition;

/** A cursor over a key's bytes, with the order that the option -n gives them. */
final class NumericField {
  private byte[] bytes;
  private int at;
  private int end;

  NumericField over(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.at = start;
    this.end = end;
    return this;
  }

  /** Uses up both cursors. */
  int compareTo(NumericField other) {
    boolean negative = bytes[at] == '-';
    boolean otherNegative = other.bytes[other.at] == '-';
    if (!negative && !otherNegative) return compareMagnitudes(other, bytes[at], other.bytes[other.at]);
    if (negative) at++;
    if (otherNegative) other.at++;
    if (negative && otherNegative) return -compareMagnitudes(other, '-', '-');
    if (isZero() && other.isZero()) return 0;
    return negative ? -1 : 1;
  }

  // The two leading bytes stand in for a field that is used up.
  private int compareMagnitudes(NumericField other, int mine, int theirs) {
    skipZeros();
    other.skipZeros();
    while (atDigit() && other.at < other.end && bytes[at] == other.bytes[other.at]) advanceWith(other);
    if (at < end) mine = bytes[at];
    if (other.at < other.end) theirs = other.bytes[other.at];
    if (mine == '.' && !other.atDigit() || theirs == '.' && !atDigit()) return compareFractions(other);
    int longer = digitRun() - other.digitRun();
    return longer != 0 ? longer : mine - theirs;
  }

  private int compareFractions(NumericField other) {
    if (!atPoint() || !other.atPoint()) {
      boolean mine = atPoint() || other.at >= other.end;
      advanceWith(other);
      return mine ? tail() : -other.tail();
    }
    while (at < end && other.at < other.end && bytes[at] == other.bytes[other.at]) advanceWith(other);
    if (at >= end || other.at >= other.end) return tail() - other.tail();
    if (atDigit() && other.atDigit()) return bytes[at] - other.bytes[other.at];
    return atDigit() ? 1 : other.atDigit() ? -1 : 0;
  }

  private boolean isZero() {
    skipZeros();
    if (atPoint()) at++;
    return tail() == 0;
  }

  /** 1 if the digits that follow are not all zeros, else 0. */
  private int tail() {
    skipZeros();
    return atDigit() ? 1 : 0;
  }

  private int digitRun() {
    int start = at;
    while (atDigit()) at++;
    return at - start;
  }

  private void skipZeros() {
    while (at < end && bytes[at] == '0') at++;
  }

  private void advanceWith(NumericField other) {
    at++;
    other.at++;
  }

  private boolean atDigit() {
    return at < end && bytes[at] >= '0' && bytes[at] <= '9';
  }

  private boolean atPoint() {
    return at < end && bytes[at] == '.';
  }
}
