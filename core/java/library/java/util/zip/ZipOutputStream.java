package java.util.zip;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import shufflelab.zip.LittleEndian;

/** Writes a zip file of less than 4 GB. */
public class ZipOutputStream extends DeflaterOutputStream {
  public static final int STORED = 0;
  public static final int DEFLATED = 8;
  private static final int DIRECTORY_HEADER = 0x02014b50;
  private static final int DIRECTORY_END = 0x06054b50;

  private final Charset charset;
  private final CRC32 crc = new CRC32();
  private final Set<String> names = new HashSet<>();
  private final ByteArrayOutputStream directory = new ByteArrayOutputStream();
  private int method = DEFLATED;
  private String comment = "";
  private ZipEntry entry;
  private long entryStart;
  private long taken;
  private boolean finished;

  public ZipOutputStream(OutputStream out) {
    this(out, StandardCharsets.UTF_8);
  }

  public ZipOutputStream(OutputStream out, Charset charset) {
    super(new DataOutputStream(out), new Deflater(Deflater.DEFAULT_COMPRESSION, true));
    this.charset = charset;
  }

  public void setComment(String comment) {
    this.comment = comment == null ? "" : comment;
  }

  public void setMethod(int method) {
    this.method = method;
  }

  public void setLevel(int level) {
    def.setLevel(level);
  }

  public void putNextEntry(ZipEntry next) throws IOException {
    closeEntry();
    if (next.getTime() == -1) next.setTime(System.currentTimeMillis());
    if (next.getMethod() == -1) next.setMethod(method);
    if (next.getMethod() == STORED && (next.getSize() == -1 || next.getCrc() == -1)) {
      throw new ZipException("STORED entry missing size, compressed size, or crc-32");
    }
    if (!names.add(next.getName())) throw new ZipException("duplicate entry: " + next.getName());
    entry = next;
    entryStart = position();
    LittleEndian.write(out, 4, ZipEntry.LOCAL_HEADER);
    if (isStored()) entry.setCompressedSize(entry.getSize());
    describe(out, isStored());
    out.write(entry.getName().getBytes(charset));
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (length == 0) return;
    if (entry == null) throw new ZipException("no current ZIP entry");
    if (isStored()) out.write(bytes, offset, length);
    else super.write(bytes, offset, length);
    crc.update(bytes, offset, length);
    taken += length;
  }

  public void closeEntry() throws IOException {
    if (entry == null) return;
    if (!isStored()) {
      super.finish();
      entry.setCrc(crc.getValue());
      entry.setSize(taken);
      entry.setCompressedSize(def.getBytesWritten());
      LittleEndian.write(out, 4, ZipEntry.DESCRIPTOR, entry.getCrc(), entry.getCompressedSize(), taken);
    } else if (entry.getSize() != taken || entry.getCrc() != crc.getValue()) {
      throw new ZipException("invalid entry size or crc-32");
    }
    LittleEndian.write(directory, 4, DIRECTORY_HEADER);
    LittleEndian.write(directory, 2, version());
    describe(directory, true);
    directory.write(new byte[10]); // No comment, disk or attributes.
    LittleEndian.write(directory, 4, entryStart);
    directory.write(entry.getName().getBytes(charset));
    def.reset();
    crc.reset();
    taken = 0;
    entry = null;
  }

  public void finish() throws IOException {
    if (finished) return;
    closeEntry();
    finished = true;
    long start = position();
    directory.writeTo(out);
    LittleEndian.write(out, 4, DIRECTORY_END, 0);
    LittleEndian.write(out, 2, names.size(), names.size());
    LittleEndian.write(out, 4, directory.size(), start);
    LittleEndian.write(out, 2, comment.getBytes(charset).length);
    out.write(comment.getBytes(charset));
  }

  private boolean isStored() {
    return entry.getMethod() == STORED;
  }

  private int version() {
    return isStored() ? 10 : 20;
  }

  private long position() {
    return ((DataOutputStream) out).size();
  }

  private void describe(OutputStream to, boolean withSizes) throws IOException {
    int flags =
        (isStored() ? 0 : ZipEntry.HAS_DESCRIPTOR) | (charset == StandardCharsets.UTF_8 ? ZipEntry.UTF8_NAME : 0);
    LittleEndian.write(to, 2, version(), flags, entry.getMethod());
    LittleEndian.write(to, 4, entry.dosTime());
    if (withSizes) LittleEndian.write(to, 4, entry.getCrc(), entry.getCompressedSize(), entry.getSize());
    else to.write(new byte[12]);
    LittleEndian.write(to, 2, entry.getName().getBytes(charset).length, 0);
  }
}
