package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** A vector of bits that grows as needed. */
public class BitSet implements Cloneable, Serializable {
  private long[] words;
  /** Whether the user chose the size; if not, clone() trims it. */
  private boolean sizedByUser;

  public BitSet() {
    words = new long[1];
  }

  public BitSet(int bitCount) {
    if (bitCount < 0) throw new NegativeArraySizeException("nbits < 0: " + bitCount);
    words = new long[((bitCount - 1) >> 6) + 1];
    sizedByUser = true;
  }

  public static BitSet valueOf(long[] longs) {
    BitSet set = new BitSet();
    set.words = longs;
    set.words = set.toLongArray();
    return set;
  }

  public static BitSet valueOf(byte[] bytes) {
    long[] longs = new long[(bytes.length + 7) / 8];
    for (int i = 0; i < bytes.length; i++) longs[i / 8] |= (bytes[i] & 0xFFL) << (i % 8 * 8);
    return valueOf(longs);
  }

  public long[] toLongArray() {
    return Arrays.copyOf(words, usedWords());
  }

  public byte[] toByteArray() {
    byte[] bytes = new byte[(length() + 7) / 8];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i / 8] >> (i % 8 * 8));
    return bytes;
  }

  public boolean get(int bitIndex) {
    checkIndex("bitIndex", bitIndex);
    return bitIndex >> 6 < words.length && (words[bitIndex >> 6] & 1L << bitIndex) != 0;
  }

  public BitSet get(int fromIndex, int toIndex) {
    checkRange(fromIndex, toIndex);
    int end = Math.min(toIndex, length());
    BitSet part = new BitSet(Math.max(end - fromIndex, 0));
    for (int bit = nextSetBit(fromIndex); bit >= 0 && bit < end; bit = nextSetBit(bit + 1)) part.set(bit - fromIndex);
    return part;
  }

  public void set(int bitIndex) {
    checkIndex("bitIndex", bitIndex);
    if (bitIndex >> 6 >= words.length) reserve((bitIndex >> 6) + 1);
    words[bitIndex >> 6] |= 1L << bitIndex;
  }

  public void set(int bitIndex, boolean value) {
    if (value) set(bitIndex);
    else clear(bitIndex);
  }

  public void set(int fromIndex, int toIndex) {
    checkRange(fromIndex, toIndex);
    changeRange(fromIndex, toIndex, (word, mask) -> word | mask);
  }

  public void set(int fromIndex, int toIndex, boolean value) {
    if (value) set(fromIndex, toIndex);
    else clear(fromIndex, toIndex);
  }

  public void clear(int bitIndex) {
    if (get(bitIndex)) words[bitIndex >> 6] ^= 1L << bitIndex;
  }

  public void clear(int fromIndex, int toIndex) {
    checkRange(fromIndex, toIndex);
    changeRange(fromIndex, Math.min(toIndex, length()), (word, mask) -> word & ~mask);
  }

  public void clear() {
    Arrays.fill(words, 0L);
  }

  public void flip(int bitIndex) {
    set(bitIndex, !get(bitIndex));
  }

  public void flip(int fromIndex, int toIndex) {
    checkRange(fromIndex, toIndex);
    changeRange(fromIndex, toIndex, (word, mask) -> word ^ mask);
  }

  public void and(BitSet other) {
    combine(other, (mine, theirs) -> mine & theirs);
  }

  public void andNot(BitSet other) {
    combine(other, (mine, theirs) -> mine & ~theirs);
  }

  public void or(BitSet other) {
    reserve(other.usedWords());
    combine(other, (mine, theirs) -> mine | theirs);
  }

  public void xor(BitSet other) {
    reserve(other.usedWords());
    combine(other, (mine, theirs) -> mine ^ theirs);
  }

  public boolean intersects(BitSet other) {
    for (int i = 0; i < words.length; i++) {
      if ((words[i] & other.wordAt(i)) != 0) return true;
    }
    return false;
  }

  public int nextSetBit(int fromIndex) {
    return findNext(fromIndex, 0);
  }

  public int nextClearBit(int fromIndex) {
    return findNext(fromIndex, -1L);
  }

  public int previousSetBit(int fromIndex) {
    return findPrevious(Math.min(fromIndex, length()), 0);
  }

  public int previousClearBit(int fromIndex) {
    return findPrevious(fromIndex, -1L);
  }

  public int length() {
    int used = usedWords();
    return used == 0 ? 0 : 64 * used - Long.numberOfLeadingZeros(words[used - 1]);
  }

  public int size() {
    return 64 * words.length;
  }

  public boolean isEmpty() {
    return usedWords() == 0;
  }

  public int cardinality() {
    int count = 0;
    for (long word : words) count += Long.bitCount(word);
    return count;
  }

  public IntStream stream() {
    return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, bit -> nextSetBit(bit + 1));
  }

  public boolean equals(Object other) {
    return other instanceof BitSet set && Arrays.equals(toLongArray(), set.toLongArray());
  }

  public int hashCode() {
    long hash = 1234;
    for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
    return Long.hashCode(hash);
  }

  public Object clone() {
    if (!sizedByUser) words = toLongArray();
    BitSet copy = new BitSet();
    copy.words = words.clone();
    copy.sizedByUser = sizedByUser;
    return copy;
  }

  public String toString() {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) text.add(String.valueOf(bit));
    return text.toString();
  }

  private long wordAt(int index) {
    return index < words.length ? words[index] : 0;
  }

  private int usedWords() {
    int used = words.length;
    while (used > 0 && words[used - 1] == 0) used--;
    return used;
  }

  private void reserve(int wordCount) {
    if (wordCount <= words.length) return;
    words = Arrays.copyOf(words, Math.max(2 * words.length, wordCount));
    sizedByUser = false;
  }

  private void combine(BitSet other, LongBinaryOperator operator) {
    for (int i = 0; i < words.length; i++) words[i] = operator.applyAsLong(words[i], other.wordAt(i));
  }

  private void changeRange(int from, int to, LongBinaryOperator operator) {
    if (from >= to) return;
    int first = from >> 6;
    int last = (to - 1) >> 6;
    reserve(last + 1);
    for (int i = first; i <= last; i++) {
      words[i] = operator.applyAsLong(words[i], (i == first ? -1L << from : -1L) & (i == last ? -1L >>> -to : -1L));
    }
  }

  /** Finds a bit that differs from those of `skipped`, which is all zeros or all ones. */
  private int findNext(int from, long skipped) {
    checkIndex("fromIndex", from);
    int index = from >> 6;
    long word = (wordAt(index) ^ skipped) & -1L << from;
    while (word == 0 && index < words.length) word = wordAt(++index) ^ skipped;
    return word == 0 ? -1 : 64 * index + Long.numberOfTrailingZeros(word);
  }

  private int findPrevious(int from, long skipped) {
    if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
    if (from == -1) return -1;
    int index = from >> 6;
    long word = (wordAt(index) ^ skipped) & -1L >>> -(from + 1);
    while (word == 0 && index > 0) word = wordAt(--index) ^ skipped;
    return 64 * index + 63 - Long.numberOfLeadingZeros(word);
  }

  private static void checkIndex(String name, int index) {
    if (index < 0) throw new IndexOutOfBoundsException(name + " < 0: " + index);
  }

  private static void checkRange(int fromIndex, int toIndex) {
    checkIndex("fromIndex", fromIndex);
    checkIndex("toIndex", toIndex);
    if (fromIndex > toIndex) throw new IndexOutOfBoundsException("fromIndex: " + fromIndex + " > toIndex: " + toIndex);
  }
}
