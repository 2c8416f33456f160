package org.apache.hadoop.io;

import java.io.ByteArrayInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.FileOption.Kind;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;

/** The work of SequenceFile.Reader. */
abstract class SequenceReader implements java.io.Closeable {
  private final SequenceHeader header = new SequenceHeader();
  private final Configuration conf;
  private final String name;
  private final FSDataInputStream in;
  private final long headerEnd;
  private final long end;
  private final Class<?> keyClass;
  private final Class<?> valueClass;
  private final Deserializer keyDeserializer;
  private final Deserializer valueDeserializer;
  private boolean syncSeen;

  // The current record.
  private final DataInputBuffer key = new DataInputBuffer();
  private final DataInputBuffer value = new DataInputBuffer();
  private final byte[] sizes = new byte[2 * Integer.BYTES];
  private byte[] recordBytes = {};
  private boolean valueIsPacked;

  // The current block.
  private final DataInputBuffer keyLengths = new DataInputBuffer();
  private final DataInputBuffer valueLengths = new DataInputBuffer();
  private int leftInBlock;

  SequenceReader(Configuration conf, Object[] options) throws IOException {
    this.conf = conf;
    Path file = FileOption.<Path>find(options, Kind.FILE, null);
    FSDataInputStream stream = FileOption.<FSDataInputStream>find(options, Kind.STREAM, null);
    if ((file == null) == (stream == null))
      throw new IllegalArgumentException("File or stream option must be specified");
    name = file == null ? "<unknown>" : file.toString();
    long size = file == null ? Long.MAX_VALUE : file.getFileSystem(conf).getFileStatus(file).getLen();
    in = file == null ? stream : file.getFileSystem(conf).open(file);
    long start = FileOption.find(options, Kind.START, 0L);
    in.seek(start);
    end = start + Math.min(FileOption.find(options, Kind.LENGTH, size), Long.MAX_VALUE - start);
    header.read(in, name, conf);
    headerEnd = in.getPos();
    keyClass = load(header.keyClass);
    valueClass = load(header.valueClass);
    keyDeserializer = deserializer("Key", keyClass, key);
    valueDeserializer = deserializer("Value", valueClass, value);
  }

  public String getKeyClassName() {
    return header.keyClass;
  }

  public Class<?> getKeyClass() {
    return keyClass;
  }

  public String getValueClassName() {
    return header.valueClass;
  }

  public Class<?> getValueClass() {
    return valueClass;
  }

  public boolean isCompressed() {
    return header.codec != null;
  }

  public boolean isBlockCompressed() {
    return header.inBlocks();
  }

  public CompressionCodec getCompressionCodec() {
    return header.codec;
  }

  public SequenceFile.CompressionType getCompressionType() {
    return header.compression;
  }

  public SequenceFile.Metadata getMetadata() {
    return header.metadata;
  }

  public boolean next(Writable target) throws IOException {
    return next((Object) target) != null;
  }

  public boolean next(Writable keyTarget, Writable valueTarget) throws IOException {
    if (valueTarget.getClass() != valueClass) {
      throw new IOException("wrong value class: " + valueTarget + " is not " + valueClass);
    }
    if (!next(keyTarget)) return false;
    getCurrentValue(valueTarget);
    return true;
  }

  /** The next key, in the given object if there is one; null at the end. */
  public Object next(Object target) throws IOException {
    if (target != null && target.getClass() != keyClass) {
      throw new IOException("wrong key class: " + target.getClass().getName() + " is not " + keyClass);
    }
    return advance() ? readAll(keyDeserializer, key, target) : null;
  }

  public void getCurrentValue(Writable target) throws IOException {
    getCurrentValue((Object) target);
  }

  public Object getCurrentValue(Object target) throws IOException {
    if (target instanceof Configurable configurable) configurable.setConf(conf);
    unpackValue();
    return readAll(valueDeserializer, value, target);
  }

  /** Adds the next key's bytes to the buffer, and returns their number; -1 at the end. */
  public int nextRawKey(DataOutputBuffer target) throws IOException {
    if (!advance()) return -1;
    int length = key.available();
    target.write(key, length);
    return length;
  }

  public SequenceFile.ValueBytes createValueBytes() {
    return new PlainValue();
  }

  public int nextRawValue(SequenceFile.ValueBytes target) throws IOException {
    unpackValue();
    ((PlainValue) target).bytes = value.readAllBytes();
    return target.getSize();
  }

  public int nextRaw(DataOutputBuffer keyTarget, SequenceFile.ValueBytes valueTarget) throws IOException {
    int keyLength = nextRawKey(keyTarget);
    return keyLength < 0 ? -1 : keyLength + nextRawValue(valueTarget);
  }

  public long getPosition() throws IOException {
    return in.getPos();
  }

  /** The position must be one that the writer's getLength() gave. */
  public void seek(long position) throws IOException {
    in.seek(position);
    leftInBlock = 0;
  }

  /** Moves to the first marker after any position. */
  public void sync(long position) throws IOException {
    if (position + SequenceHeader.SYNC_SIZE >= end) {
      seek(end);
    } else if (position < headerEnd) {
      seek(headerEnd);
      syncSeen = true;
    } else {
      seek(findSync(position));
    }
  }

  /** Whether a marker came before the last record. */
  public boolean syncSeen() {
    return syncSeen;
  }

  public void close() throws IOException {
    in.close();
  }

  public String toString() {
    return name;
  }

  private Class<?> load(String className) {
    Class<?> type = conf.getClassByNameOrNull(className);
    if (type == null) throw new RuntimeException(new IOException("WritableName can't load class: " + className));
    return type;
  }

  private Deserializer deserializer(String role, Class<?> type, InputStream source) throws IOException {
    Deserializer<?> deserializer = new SerializationFactory(conf).getDeserializer(type);
    if (deserializer == null) throw SequenceHeader.noSerialization("deserializer", role, type);
    deserializer.open(source);
    return deserializer;
  }

  private Object readAll(Deserializer deserializer, DataInputBuffer source, Object target) throws IOException {
    int start = source.getPosition();
    Object result = deserializer.deserialize(target);
    if (source.getPosition() < source.getLength() && !header.inBlocks()) {
      throw new IOException(result + " read " + (source.getPosition() - start) + " bytes, should read "
          + (source.getLength() - (source == key ? start : 0)));
    }
    return result;
  }

  private long findSync(long position) throws IOException {
    String marker = new String(header.marker, StandardCharsets.ISO_8859_1);
    int step = 1 << 16;
    for (long at = position + Integer.BYTES; at < end; at += step) {
      in.seek(at);
      byte[] bytes = in.readNBytes((int) Math.min(step + marker.length(), end - at - 1));
      int found = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(marker);
      if (found >= 0) return at + found - Integer.BYTES;
      if (bytes.length < step) break;
    }
    return end;
  }

  private boolean advance() throws IOException {
    return header.inBlocks() ? advanceInBlock() : readRecord();
  }

  private boolean readRecord() throws IOException {
    if (in.getPos() >= end) return false;
    in.readFully(sizes, 0, sizes.length);
    int length = WritableComparator.readInt(sizes, 0);
    if (length == SequenceHeader.SYNC_ESCAPE) {
      in.seek(in.getPos() - Integer.BYTES);
      readMarker();
      boolean found = readRecord();
      syncSeen = true;
      return found;
    }
    syncSeen = false;
    int keyLength = WritableComparator.readInt(sizes, Integer.BYTES);
    if (recordBytes.length < length) recordBytes = new byte[length];
    in.readFully(recordBytes, 0, length);
    key.reset(recordBytes, keyLength);
    value.reset(recordBytes, keyLength, length - keyLength);
    valueIsPacked = header.codec != null;
    return true;
  }

  private boolean advanceInBlock() throws IOException {
    syncSeen = false;
    if (leftInBlock == 0) {
      if (in.getPos() >= end || in.available() == 0) return false;
      in.readInt();
      readMarker();
      leftInBlock = WritableUtils.readVInt(in);
      readColumn(keyLengths, key);
      readColumn(valueLengths, value);
    }
    leftInBlock--;
    key.reset(key.getData(), key.getLength(), WritableUtils.readVInt(keyLengths));
    value.reset(value.getData(), value.getLength(), WritableUtils.readVInt(valueLengths));
    return true;
  }

  private void readColumn(DataInputBuffer lengths, DataInputBuffer items) throws IOException {
    byte[] bytes = unpack(in.readNBytes(WritableUtils.readVInt(in)));
    lengths.reset(bytes, bytes.length);
    items.reset(unpack(in.readNBytes(WritableUtils.readVInt(in))), 0);
  }

  private void readMarker() throws IOException {
    if (!Arrays.equals(in.readNBytes(SequenceHeader.MARKER_SIZE), header.marker))
      throw new IOException("File is corrupt!");
    syncSeen = true;
  }

  private void unpackValue() throws IOException {
    if (!valueIsPacked) return;
    valueIsPacked = false;
    byte[] bytes = unpack(value.readAllBytes());
    value.reset(bytes, bytes.length);
  }

  private byte[] unpack(byte[] packed) throws IOException {
    try (InputStream plain = header.codec.createInputStream(new ByteArrayInputStream(packed))) {
      return plain.readAllBytes();
    }
  }

  private static final class PlainValue implements SequenceFile.ValueBytes {
    byte[] bytes = {};

    public void writeUncompressedBytes(DataOutputStream out) throws IOException {
      out.write(bytes);
    }

    public int getSize() {
      return bytes.length;
    }
  }
}
