package java.util.zip;

import java.util.Date;
import java.util.Objects;

public class ZipEntry implements Cloneable {
  public static final int STORED = 0;
  public static final int DEFLATED = 8;
  static final int LOCAL_HEADER = 0x04034b50;
  static final int DESCRIPTOR = 0x08074b50;
  static final int HAS_DESCRIPTOR = 8;
  static final int UTF8_NAME = 0x800;

  private final String name;
  private long time = -1;
  private long size = -1;
  private long compressedSize = -1;
  private long crc = -1;
  private int method = -1;

  public ZipEntry(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  public ZipEntry(ZipEntry other) {
    name = other.name;
    time = other.time;
    size = other.size;
    compressedSize = other.compressedSize;
    crc = other.crc;
    method = other.method;
  }

  public String getName() {
    return name;
  }

  public boolean isDirectory() {
    return name.endsWith("/");
  }

  public long getTime() {
    return time;
  }

  public void setTime(long time) {
    this.time = time;
  }

  public long getSize() {
    return size;
  }

  public void setSize(long size) {
    if (size < 0) throw new IllegalArgumentException("invalid entry size");
    this.size = size;
  }

  public long getCompressedSize() {
    return compressedSize;
  }

  public void setCompressedSize(long size) {
    compressedSize = size;
  }

  public long getCrc() {
    return crc;
  }

  public void setCrc(long crc) {
    this.crc = crc;
  }

  public int getMethod() {
    return method;
  }

  public void setMethod(int method) {
    if (method != STORED && method != DEFLATED) throw new IllegalArgumentException("invalid compression method");
    this.method = method;
  }

  public Object clone() {
    return new ZipEntry(this);
  }

  public int hashCode() {
    return name.hashCode();
  }

  public String toString() {
    return name;
  }

  long dosTime() {
    Date date = new Date(time);
    if (date.getYear() < 80) return 1 << 21 | 1 << 16;
    return date.getYear() - 80L << 25 | date.getMonth() + 1 << 21 | date.getDate() << 16 | date.getHours() << 11
        | date.getMinutes() << 5 | date.getSeconds() >> 1;
  }

  void setDosTime(int dos) {
    time = new Date((dos >>> 25) + 80, (dos >> 21 & 15) - 1, dos >> 16 & 31, dos >> 11 & 31, dos >> 5 & 63,
        (dos & 31) * 2).getTime();
  }
}
