package shufflelab.zip;

/** What bzip2's reader and writer agree on. */
final class Bzip2 {
  static final int SIGNATURE = 'B' << 16 | 'Z' << 8 | 'h';
  static final long BLOCK_START = 0x314159265359L;
  static final long STREAM_END = 0x177245385090L;
  static final int MAX_BLOCK = 900_000;
  /** How many symbols share one choice of code. */
  static final int GROUP = 50;
  static final int MAX_CODE_LENGTH = 20;
  /** After this many equal bytes comes a count of further ones. */
  static final int RUN = 4;

  private Bzip2() {}

  /** CRC-32 with the bits of each byte, and of the result, in the other order. */
  static int checksum(byte[] bytes, int length) {
    byte[] mirror = new byte[256];
    for (int i = 0; i < 256; i++) mirror[i] = (byte) (Integer.reverse(i) >>> 24);
    byte[] mirrored = new byte[length];
    for (int i = 0; i < length; i++) mirrored[i] = mirror[bytes[i] & 0xff];
    return Integer.reverse(Zlib.crc32(0, mirrored, 0, length));
  }

  static int moveToFront(int[] list, int index) {
    int value = list[index];
    System.arraycopy(list, 0, list, 1, index);
    list[0] = value;
    return value;
  }
}
