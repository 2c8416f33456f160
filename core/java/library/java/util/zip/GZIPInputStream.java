package java.util.zip;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import shufflelab.zip.LittleEndian;

/** Reads a gzip file, which may have several members. */
public class GZIPInputStream extends InflaterInputStream {
  public static final int GZIP_MAGIC = 0x8b1f;
  private static final int HAS_CHECKSUM = 2;
  private static final int HAS_EXTRA = 4;
  private static final int HAS_NAME = 8;
  private static final int HAS_COMMENT = 16;

  protected CRC32 crc = new CRC32();
  protected boolean eos;

  public GZIPInputStream(InputStream in) throws IOException {
    this(in, 512);
  }

  public GZIPInputStream(InputStream in, int size) throws IOException {
    super(in, new Inflater(true), size);
    readHeader();
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    checkOpen();
    while (!eos) {
      int count = super.read(bytes, offset, length);
      if (count >= 0) {
        crc.update(bytes, offset, count);
        return count;
      }
      if (LittleEndian.read(raw, 4) != crc.getValue() || (int) LittleEndian.read(raw, 4) != inf.getTotalOut()) {
        throw new ZipException("Corrupt GZIP trailer");
      }
      eos = !startsAnotherMember();
    }
    return -1;
  }

  private boolean startsAnotherMember() throws IOException {
    try {
      readHeader();
    } catch (EOFException | ZipException onlyPadding) {
      return false;
    }
    restart();
    crc.reset();
    return true;
  }

  private void readHeader() throws IOException {
    if (LittleEndian.read(raw, 2) != GZIP_MAGIC) throw new ZipException("Not in GZIP format");
    if (LittleEndian.read(raw, 1) != Deflater.DEFLATED) throw new ZipException("Unsupported compression method");
    long flags = LittleEndian.read(raw, 7); // The time and the system follow.
    if ((flags & HAS_EXTRA) != 0) raw.skipNBytes(LittleEndian.read(raw, 2));
    if ((flags & HAS_NAME) != 0) skipText();
    if ((flags & HAS_COMMENT) != 0) skipText();
    if ((flags & HAS_CHECKSUM) != 0) raw.skipNBytes(2);
  }

  private void skipText() throws IOException {
    while (LittleEndian.read(raw, 1) != 0) continue;
  }
}
