package java.util.zip;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import shufflelab.zip.LittleEndian;

/** Reads the entries of a zip file in turn. */
public class ZipInputStream extends InflaterInputStream {
  private static final int ENCRYPTED = 1;

  private final Charset charset;
  private final CRC32 crc = new CRC32();
  private ZipEntry entry;
  private boolean hasDescriptor;
  private long delivered;

  public ZipInputStream(InputStream in) {
    this(in, StandardCharsets.UTF_8);
  }

  public ZipInputStream(InputStream in, Charset charset) {
    super(in, new Inflater(true), 4096);
    this.charset = charset;
  }

  public ZipEntry getNextEntry() throws IOException {
    closeEntry();
    ByteBuffer header = ByteBuffer.wrap(raw.readNBytes(30)).order(ByteOrder.LITTLE_ENDIAN);
    if (header.limit() < 30 || header.getInt(0) != ZipEntry.LOCAL_HEADER) return null;
    int flags = header.getChar(6);
    if ((flags & ENCRYPTED) != 0) throw new ZipException("encrypted ZIP entry not supported");
    int method = header.getChar(8);
    if (method != ZipEntry.STORED && method != ZipEntry.DEFLATED) throw new ZipException("invalid compression method");
    byte[] name = raw.readNBytes(header.getChar(26));
    raw.skipNBytes(header.getChar(28));
    entry = new ZipEntry(new String(name, (flags & ZipEntry.UTF8_NAME) != 0 ? StandardCharsets.UTF_8 : charset));
    entry.setMethod(method);
    entry.setDosTime(header.getInt(10));
    hasDescriptor = (flags & ZipEntry.HAS_DESCRIPTOR) != 0;
    if (hasDescriptor && method == ZipEntry.STORED)
      throw new ZipException("only DEFLATED entries can have EXT descriptor");
    if (!hasDescriptor) readSizes(header.getInt(14) & 0xffffffffL, new ByteArrayInputStream(header.array(), 18, 8));
    restart();
    crc.reset();
    delivered = 0;
    return entry;
  }

  public void closeEntry() throws IOException {
    skip(Long.MAX_VALUE);
  }

  public int available() throws IOException {
    checkOpen();
    return entry == null ? 0 : 1;
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    checkOpen();
    if (length == 0) return 0;
    if (entry == null) return -1;
    int count =
        entry.getMethod() == ZipEntry.STORED ? readStored(bytes, offset, length) : super.read(bytes, offset, length);
    if (count < 0) {
      endEntry();
    } else {
      crc.update(bytes, offset, count);
      delivered += count;
    }
    return count;
  }

  private int readStored(byte[] bytes, int offset, int length) throws IOException {
    if (delivered == entry.getSize()) return -1;
    int count = raw.read(bytes, offset, (int) Math.min(length, entry.getSize() - delivered));
    if (count < 0) throw new ZipException("unexpected EOF");
    return count;
  }

  private void readSizes(long checksum, InputStream sizes) throws IOException {
    entry.setCrc(checksum);
    entry.setCompressedSize(LittleEndian.read(sizes, 4));
    entry.setSize(LittleEndian.read(sizes, 4));
  }

  private void endEntry() throws IOException {
    if (hasDescriptor) {
      long first = LittleEndian.read(raw, 4);
      readSizes(first == ZipEntry.DESCRIPTOR ? LittleEndian.read(raw, 4) : first, raw);
    }
    if (entry.getCrc() != crc.getValue()) {
      throw new ZipException("invalid entry CRC (expected 0x" + Long.toHexString(entry.getCrc()) + " but got 0x"
          + Long.toHexString(crc.getValue()) + ")");
    }
    entry = null;
  }
}
