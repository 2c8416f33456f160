package shufflelab.hadoop;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;

/** The parts of a key that the options -k, -n and -r of Unix sort select, and how they compare. */
public final class KeyFields {
  // The numbers of one range, as key_fields.cpp reads them. A field's number is followed by its byte's.
  private static final int FIRST_FIELD = 0;
  private static final int LAST_FIELD = 2;
  private static final int NUMERIC = 4;
  private static final int REVERSE = 5;
  private static final int SIZE = 6;

  private byte[] separator = {};
  private int[] ranges = {};

  /** No ranges: keys compare as a whole. */
  public KeyFields() {}

  /** No ranges if there are no options, and one for the whole key if they hold no -k. */
  public KeyFields(Configuration conf, String options) {
    if (options == null || options.isEmpty()) return;
    separator = conf.get("mapreduce.map.output.key.field.separator", "\t").getBytes(StandardCharsets.UTF_8);
    boolean numeric = false;
    boolean reverse = false;
    for (StringTokenizer words = new StringTokenizer(options); words.hasMoreTokens();) {
      String word = words.nextToken();
      numeric |= word.equals("-n") || word.equals("-nr");
      reverse |= word.equals("-r") || word.equals("-nr");
      if (word.equals("-k") && words.hasMoreTokens()) word += words.nextToken();
      if (word.startsWith("-k") && word.length() > 2) addRange(word.substring(2));
    }
    if (ranges.length == 0) addRange("1");
    for (int range = 0; range < ranges.length; range += SIZE) {
      if (ranges[range + NUMERIC] + ranges[range + REVERSE] > 0) continue;
      ranges[range + NUMERIC] = numeric ? 1 : 0;
      ranges[range + REVERSE] = reverse ? 1 : 0;
    }
  }

  public int count() {
    return ranges.length / SIZE;
  }

  /** Where a range starts in the key. Negative if the key lacks it. */
  public int start(int range, byte[] key) {
    return findStart(ranges, range, separator, key);
  }

  /** The offset after a range's last byte. It may lie before the start. */
  public int end(int range, byte[] key) {
    return findEnd(ranges, range, separator, key);
  }

  /** Compares two serialized Texts. */
  public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
    return compareKeys(ranges, separator, b1, s1, l1, b2, s2, l2);
  }

  private void addRange(String text) {
    Deque<String> tokens = new ArrayDeque<>();
    StringTokenizer cutter = new StringTokenizer(text, "nr.,", true);
    while (cutter.hasMoreTokens()) tokens.add(cutter.nextToken());
    int range = ranges.length;
    ranges = Arrays.copyOf(ranges, range + SIZE);
    ranges[range + FIRST_FIELD + 1] = 1;
    readPosition(tokens, range, FIRST_FIELD);
    if (take(tokens, ",")) readPosition(tokens, range, LAST_FIELD);
    if (tokens.isEmpty()) return;
    throw new IllegalArgumentException(
        "Invalid -k argument. Must be of the form -k pos1,[pos2], where pos is of the form f[.c]nr");
  }

  private void readPosition(Deque<String> tokens, int range, int field) {
    ranges[range + field] = Integer.parseInt(tokens.remove());
    if (take(tokens, ".")) ranges[range + field + 1] = Integer.parseInt(tokens.remove());
    while (true) {
      if (take(tokens, "n")) ranges[range + NUMERIC] = 1;
      else if (take(tokens, "r")) ranges[range + REVERSE] = 1;
      else return;
    }
  }

  private static boolean take(Deque<String> tokens, String token) {
    if (!token.equals(tokens.peek())) return false;
    tokens.remove();
    return true;
  }

  private static native int findStart(int[] ranges, int range, byte[] separator, byte[] key);

  private static native int findEnd(int[] ranges, int range, byte[] separator, byte[] key);

  private static native int compareKeys(
      int[] ranges, byte[] separator, byte[] b1, int s1, int l1, byte[] b2, int s2, int l2);
}
