package shufflelab.zip;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import shufflelab.io.OutputBuffer;

/** Compresses into one bzip2 stream. */
public final class Bzip2Output extends OutputStream {
  private static final int BLOCK_LIMIT = Bzip2.MAX_BLOCK - 20;
  private static final int LONGEST_RUN = 255;

  private final OutputStream out;
  private final OutputBuffer packed = new OutputBuffer(64);
  private final OutputBuffer plain = new OutputBuffer(64);
  private final OutputBuffer block = new OutputBuffer(64); // The plain bytes, with their runs shortened.
  private int runValue;
  private int runLength;
  private int streamChecksum;
  private long bits;
  private int bitCount;

  public Bzip2Output(OutputStream out) {
    this.out = out;
    put(32, Bzip2.SIGNATURE << 8 | '9');
  }

  public void write(int value) throws IOException {
    if (runLength > 0 && (byte) value != runValue) endRun();
    runValue = (byte) value;
    if (++runLength == LONGEST_RUN) endRun();
  }

  public void close() throws IOException {
    if (runLength > 0) endRun();
    if (block.size() > 0) endBlock();
    put(48, Bzip2.STREAM_END);
    put(32, streamChecksum);
    put(-bitCount & 7, 0);
    packed.writeTo(out);
    out.close();
  }

  private void endRun() throws IOException {
    if (block.size() > BLOCK_LIMIT) endBlock();
    for (int i = 0; i < runLength; i++) {
      plain.write(runValue);
      if (i < Bzip2.RUN) block.write(runValue);
    }
    if (runLength >= Bzip2.RUN) block.write(runLength - Bzip2.RUN);
    runLength = 0;
  }

  private void endBlock() throws IOException {
    int checksum = Bzip2.checksum(plain.array(), plain.size());
    streamChecksum = Integer.rotateLeft(streamChecksum, 1) ^ checksum;
    byte[] bytes = block.toByteArray();
    int[] order = sortedRotations(bytes);
    int origin = 0;
    while (order[origin] != 0) origin++;
    put(48, Bzip2.BLOCK_START);
    put(32, checksum);
    put(25, origin);
    int[] alphabet = writeAlphabet(bytes);
    writeSymbols(toSymbols(bytes, order, alphabet), alphabet.length + 2);
    packed.writeTo(out);
    packed.reset();
    plain.reset();
    block.reset();
  }

  /** Sorts by ever longer prefixes, each round by the ranks of a prefix's two halves. */
  private static int[] sortedRotations(byte[] bytes) {
    int size = bytes.length;
    int[] ranks = new int[size];
    for (int i = 0; i < size; i++) ranks[i] = bytes[i] & 0xff;
    int[] order = new int[size];
    long[] keys = new long[size];
    for (int half = 1, distinct = 0; distinct < size && half <= size; half *= 2) {
      for (int i = 0; i < size; i++) keys[i] = ((long) ranks[i] << 20 | ranks[(i + half) % size]) << 20 | i;
      Arrays.sort(keys);
      distinct = 0;
      for (int i = 0; i < size; i++) {
        if (i == 0 || keys[i] >> 20 != keys[i - 1] >> 20) distinct++;
        order[i] = (int) keys[i] & 0xfffff;
        ranks[order[i]] = distinct;
      }
    }
    return order;
  }

  private int[] writeAlphabet(byte[] bytes) {
    int[] rows = new int[16];
    for (byte value : bytes) rows[value >> 4 & 15] |= 0x8000 >> (value & 15);
    for (int row : rows) put(1, row == 0 ? 0 : 1);
    for (int row : rows) put(row == 0 ? 0 : 16, row);
    return IntStream.range(0, 256).filter(value -> (rows[value >> 4] << (value & 15) & 0x8000) != 0).toArray();
  }

  private static int[] toSymbols(byte[] bytes, int[] order, int[] recent) {
    int[] symbols = new int[bytes.length + 1];
    int size = 0;
    int run = 0;
    for (int i = 0; i <= order.length; i++) {
      int rank = i < order.length ? promote(recent, bytes[(order[i] + bytes.length - 1) % bytes.length] & 0xff)
                                  : recent.length;
      if (rank == 0) {
        run++;
        continue;
      }
      for (; run > 0; run = (run - 1) / 2) symbols[size++] = run - 1 & 1;
      symbols[size++] = rank + 1;
    }
    return Arrays.copyOf(symbols, size);
  }

  /** Moves a value to the front, and returns where it was. */
  private static int promote(int[] recent, int value) {
    int rank = 0;
    while (recent[rank] != value) rank++;
    if (rank > 0) Bzip2.moveToFront(recent, rank);
    return rank;
  }

  private void writeSymbols(int[] symbols, int alphabetSize) {
    Bzip2Codes chosen = new Bzip2Codes(symbols, alphabetSize);
    put(3, chosen.lengths.length);
    put(15, chosen.choices.length);
    int[] recent = {0, 1, 2, 3, 4, 5};
    for (int choice : chosen.choices) put(promote(recent, choice) + 1, -2);
    int[][] words = new int[chosen.lengths.length][];
    for (int code = 0; code < words.length; code++) {
      int current = chosen.lengths[code][0];
      put(5, current);
      for (int length : chosen.lengths[code]) {
        for (; current != length; current += current < length ? 1 : -1) put(2, current < length ? 2 : 3);
        put(1, 0);
      }
      words[code] = chosen.words(code);
    }
    for (int i = 0; i < symbols.length; i++) {
      int code = chosen.choices[i / Bzip2.GROUP];
      put(chosen.lengths[code][symbols[i]], words[code][symbols[i]]);
    }
  }

  private void put(int count, long value) {
    bits = bits << count | value & (1L << count) - 1;
    for (bitCount += count; bitCount >= 8; bitCount -= 8) packed.write((int) (bits >> bitCount - 8));
  }
}
