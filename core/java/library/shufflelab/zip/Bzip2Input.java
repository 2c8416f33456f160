package shufflelab.zip;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import shufflelab.io.OutputBuffer;
import shufflelab.io.Streams;

/** Decompresses bzip2 streams, one after another. */
public final class Bzip2Input extends InputStream {
  private final InputStream in;
  private long bits;
  private int bitCount;
  private int streamChecksum;
  private boolean inStream;
  private InputStream block = InputStream.nullInputStream();

  public Bzip2Input(InputStream in) {
    this.in = new BufferedInputStream(in);
  }

  public int read() throws IOException {
    return Streams.readByte(this);
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    while (block.available() == 0) {
      if (!advance()) return -1;
    }
    return block.read(bytes, offset, length);
  }

  public void close() throws IOException {
    in.close();
  }

  private boolean advance() throws IOException {
    if (!inStream) {
      byte[] header = in.readNBytes(4);
      if (header.length == 0) return false;
      check(header.length == 4 && ByteBuffer.wrap(header).getInt() >> 8 == Bzip2.SIGNATURE, "it has no signature");
      bitCount = streamChecksum = 0;
    }
    long marker = (long) take(24) << 24 | take(24);
    int checksum = take(32);
    inStream = marker == Bzip2.BLOCK_START;
    if (inStream) {
      check(take(1) == 0, "ShuffleLab does not read randomised blocks");
      int origin = take(24);
      OutputBuffer plain = expand(readSorted(), origin);
      check(Bzip2.checksum(plain.array(), plain.size()) == checksum, "a block's checksum is wrong");
      streamChecksum = Integer.rotateLeft(streamChecksum, 1) ^ checksum;
      block = new ByteArrayInputStream(plain.array(), 0, plain.size());
    } else {
      check(marker == Bzip2.STREAM_END && checksum == streamChecksum, "its end is damaged");
    }
    return true;
  }

  /** The last column of the block's sorted rotations. */
  private byte[] readSorted() throws IOException {
    int[] recent = new int[256];
    int used = 0;
    int rows = take(16);
    for (int value = 0; value < 256; value++) {
      if ((rows >> 15 - value / 16 & 1) != 0 && take(1) != 0) recent[used++] = value;
    }
    Code[] codes = new Code[take(3)];
    int[] choices = readChoices(codes.length);
    for (int i = 0; i < codes.length; i++) codes[i] = new Code(used + 2);

    byte[] sorted = new byte[Bzip2.MAX_BLOCK];
    int size = 0;
    int runDigit = 1;
    for (int index = 0; index / Bzip2.GROUP < choices.length; index++) {
      int symbol = codes[choices[index / Bzip2.GROUP]].next();
      if (symbol == used + 1) return Arrays.copyOf(sorted, size);
      // Symbols 0 and 1 are the digits 1 and 2 of the length of a run.
      int count = symbol < 2 ? runDigit << symbol : 1;
      runDigit = symbol < 2 ? runDigit * 2 : 1;
      check(count <= sorted.length - size, "a block is too long");
      Arrays.fill(sorted, size, size += count, (byte) (symbol < 2 ? recent[0] : Bzip2.moveToFront(recent, symbol - 1)));
    }
    throw damaged("a block has no end");
  }

  private int[] readChoices(int codeCount) throws IOException {
    int[] choices = new int[take(15)];
    int[] recent = {0, 1, 2, 3, 4, 5, 6};
    for (int i = 0; i < choices.length; i++) {
      int rank = 0;
      while (take(1) != 0) rank++;
      check(rank < codeCount, "a block names a code that it lacks");
      choices[i] = Bzip2.moveToFront(recent, rank);
    }
    return choices;
  }

  private static OutputBuffer expand(byte[] sorted, int origin) throws IOException {
    check(origin < sorted.length, "a block has no start");
    int[] starts = new int[257];
    for (byte value : sorted) starts[(value & 0xff) + 1]++;
    for (int i = 1; i < 256; i++) starts[i] += starts[i - 1];
    int[] following = new int[sorted.length];
    for (int i = 0; i < sorted.length; i++) following[starts[sorted[i] & 0xff]++] = i;

    OutputBuffer plain = new OutputBuffer(sorted.length);
    int previous = 0;
    int run = 0;
    for (int i = 0, at = following[origin]; i < sorted.length; i++, at = following[at]) {
      int value = sorted[at] & 0xff;
      if (run == Bzip2.RUN) {
        for (int copy = 0; copy < value; copy++) plain.write(previous);
        run = 0;
      } else {
        run = value == previous ? run + 1 : 1;
        plain.write(previous = value);
      }
    }
    return plain;
  }

  private int take(int count) throws IOException {
    for (; bitCount < count; bitCount += 8) {
      int next = in.read();
      if (next < 0) throw new EOFException();
      bits = bits << 8 | next;
    }
    bitCount -= count;
    return (int) (bits >> bitCount & (1L << count) - 1);
  }

  private static void check(boolean holds, String otherwise) throws IOException {
    if (!holds) throw damaged(otherwise);
  }

  private static IOException damaged(String cause) {
    return new IOException("Cannot read the bzip2 stream: " + cause);
  }

  /** A canonical Huffman code. */
  private final class Code {
    private final int[] countByLength = new int[Bzip2.MAX_CODE_LENGTH + 1];
    private final int[] symbols;

    Code(int size) throws IOException {
      symbols = new int[size];
      int length = take(5);
      for (int symbol = 0; symbol < size; symbol++) {
        while (take(1) != 0) length += 1 - 2 * take(1);
        check(length > 0 && length <= Bzip2.MAX_CODE_LENGTH, "a code is too long");
        countByLength[length]++;
        symbols[symbol] = length << 16 | symbol;
      }
      Arrays.sort(symbols);
    }

    int next() throws IOException {
      for (int length = 1, rank = 0, shorter = 0; length < countByLength.length; length++) {
        rank = rank * 2 + take(1);
        if (rank < countByLength[length]) return symbols[shorter + rank] & 0xffff;
        rank -= countByLength[length];
        shorter += countByLength[length];
      }
      throw damaged("a symbol has no meaning");
    }
  }
}
