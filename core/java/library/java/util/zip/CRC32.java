package java.util.zip;

import shufflelab.zip.Zlib;

public class CRC32 implements Checksum {
  private int crc;

  public void update(int value) {
    crc = Zlib.crc32(crc, new byte[] {(byte) value}, 0, 1);
  }

  public void update(byte[] bytes, int start, int length) {
    crc = Zlib.crc32(crc, bytes, start, length);
  }

  public long getValue() {
    return crc & 0xffffffffL;
  }

  public void reset() {
    crc = 0;
  }
}
