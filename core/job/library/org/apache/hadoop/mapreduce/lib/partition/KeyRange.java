package org.apache.hadoop.mapreduce.lib.partition;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableComparator;

/** One -k option of Unix sort: the part of a key that it selects, and how that part compares. */
final class KeyRange {
  private final byte[] separator;
  private int firstField = 1;
  private int firstByte = 1;
  private int lastField; // 0 is the end of the key
  private int lastByte; // 0 is the end of the field
  boolean numeric;
  boolean reverse;

  private KeyRange(byte[] separator) {
    this.separator = separator;
  }

  /** The ranges that the options name: none if there are no options, the whole key if they hold no -k. */
  static KeyRange[] parse(Configuration conf, String options) {
    if (options == null || options.isEmpty()) return new KeyRange[0];
    byte[] separator = conf.get("mapreduce.map.output.key.field.separator", "\t").getBytes(StandardCharsets.UTF_8);
    KeyRange whole = new KeyRange(separator);
    List<KeyRange> ranges = new ArrayList<>();
    StringTokenizer words = new StringTokenizer(options);
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      if (word.equals("-n") || word.equals("-nr")) whole.numeric = true;
      if (word.equals("-r") || word.equals("-nr")) whole.reverse = true;
      if (word.equals("-k") && words.hasMoreTokens()) word += words.nextToken();
      if (word.startsWith("-k") && word.length() > 2) ranges.add(new KeyRange(separator).read(word.substring(2)));
    }
    for (KeyRange range : ranges) {
      if (range.numeric || range.reverse) continue;
      range.numeric = whole.numeric;
      range.reverse = whole.reverse;
    }
    return ranges.isEmpty() ? new KeyRange[] {whole} : ranges.toArray(new KeyRange[0]);
  }

  /** Where the range starts in the key that lies between the offsets, or -1 if the key lacks it. */
  int start(byte[] key, int from, int to) {
    int field = fieldStart(key, from, to, firstField);
    if (field < 0) return -1;
    int start = field + drift(firstField) + firstByte - 1;
    return start < to ? start : -1;
  }

  /** The offset after the range's last byte. It may lie before the start. */
  int end(byte[] key, int from, int to) {
    int field = lastField == 0 ? -1 : fieldStart(key, from, to, lastField);
    if (field < 0) return to;
    return Math.min(to, drift(lastField) + (lastByte == 0 ? nextSeparator(key, field, to) : field + lastByte));
  }

  private int fieldStart(byte[] key, int at, int to, int field) {
    for (; field > 1; field--) {
      at = nextSeparator(key, at, to) + 1;
      if (at > to) return -1;
    }
    return at;
  }

  // Hadoop counts all but the first byte of a separator twice.
  private int drift(int field) {
    return field > 1 ? (field - 1) * (separator.length - 1) : 0;
  }

  private int nextSeparator(byte[] key, int at, int to) {
    byte first = separator[0];
    int length = separator.length;
    for (int last = to - length; at <= last; at++) {
      if (key[at] != first) continue;
      if (length == 1 || WritableComparator.compareBytes(key, at, length, separator, 0, length) == 0) return at;
    }
    return to;
  }

  private KeyRange read(String text) {
    Deque<String> tokens = new ArrayDeque<>();
    StringTokenizer cutter = new StringTokenizer(text, "nr.,", true);
    while (cutter.hasMoreTokens()) tokens.add(cutter.nextToken());
    firstField = Integer.parseInt(tokens.remove());
    if (take(tokens, ".")) firstByte = Integer.parseInt(tokens.remove());
    readLetters(tokens);
    if (take(tokens, ",")) {
      lastField = Integer.parseInt(tokens.remove());
      if (take(tokens, ".")) lastByte = Integer.parseInt(tokens.remove());
      readLetters(tokens);
    }
    if (tokens.isEmpty()) return this;
    throw new IllegalArgumentException(
        "Invalid -k argument. Must be of the form -k pos1,[pos2], where pos is of the form f[.c]nr");
  }

  private void readLetters(Deque<String> tokens) {
    while (true) {
      if (take(tokens, "n")) numeric = true;
      else if (take(tokens, "r")) reverse = true;
      else return;
    }
  }

  private static boolean take(Deque<String> tokens, String token) {
    if (!token.equals(tokens.peek())) return false;
    tokens.remove();
    return true;
  }
}
