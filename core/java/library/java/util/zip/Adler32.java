package java.util.zip;

import shufflelab.zip.Zlib;

public class Adler32 implements Checksum {
  private int adler = 1;

  public void update(int value) {
    adler = Zlib.adler32(adler, new byte[] {(byte) value}, 0, 1);
  }

  public void update(byte[] bytes, int start, int length) {
    adler = Zlib.adler32(adler, bytes, start, length);
  }

  public long getValue() {
    return adler & 0xffffffffL;
  }

  public void reset() {
    adler = 1;
  }
}
