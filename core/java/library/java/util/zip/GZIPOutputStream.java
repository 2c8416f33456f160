package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;
import shufflelab.zip.LittleEndian;

public class GZIPOutputStream extends DeflaterOutputStream {
  private static final byte UNKNOWN_SYSTEM = -1;

  protected CRC32 crc = new CRC32();

  public GZIPOutputStream(OutputStream out) throws IOException {
    this(out, 512);
  }

  public GZIPOutputStream(OutputStream out, int size) throws IOException {
    this(out, size, false);
  }

  public GZIPOutputStream(OutputStream out, boolean syncFlush) throws IOException {
    this(out, 512, syncFlush);
  }

  public GZIPOutputStream(OutputStream out, int size, boolean syncFlush) throws IOException {
    super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true), size, syncFlush);
    out.write(new byte[] {0x1f, (byte) 0x8b, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, UNKNOWN_SYSTEM});
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    super.write(bytes, offset, length);
    crc.update(bytes, offset, length);
  }

  public void finish() throws IOException {
    if (def.finished()) return;
    super.finish();
    LittleEndian.write(out, 4, crc.getValue(), def.getBytesRead());
  }
}
