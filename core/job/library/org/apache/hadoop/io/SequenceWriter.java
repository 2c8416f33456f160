package org.apache.hadoop.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.Syncable;
import org.apache.hadoop.io.FileOption.Kind;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.util.ReflectionUtils;

/** The work of SequenceFile.Writer. */
abstract class SequenceWriter implements java.io.Closeable, Syncable, Flushable {
  private final SequenceHeader header;
  private final Class keyClass;
  private final Class valueClass;
  private final Serializer keySerializer;
  private final Serializer valueSerializer;
  private final int syncInterval;
  private final int blockSize;
  private final boolean ownsStream;
  private FSDataOutputStream out;
  private long lastSync;

  // One record, or in block compression all those that wait.
  private final DataOutputBuffer keys = new DataOutputBuffer();
  private final DataOutputBuffer values = new DataOutputBuffer();
  private final DataOutputBuffer keyLengths = new DataOutputBuffer();
  private final DataOutputBuffer valueLengths = new DataOutputBuffer();
  private int waiting;
  private final DataOutputBuffer packed = new DataOutputBuffer();
  private final DataOutputBuffer pending = new DataOutputBuffer();

  SequenceWriter(Configuration conf, Object[] options) throws IOException {
    Path file = FileOption.<Path>find(options, Kind.FILE, null);
    out = FileOption.<FSDataOutputStream>find(options, Kind.STREAM, null);
    ownsStream = out == null;
    if (ownsStream == (file == null)) throw new IllegalArgumentException("file or stream must be specified");
    keyClass = FileOption.<Class>find(options, Kind.KEY_CLASS, Object.class);
    valueClass = FileOption.<Class>find(options, Kind.VALUE_CLASS, Object.class);
    syncInterval = FileOption.find(options, Kind.SYNC_INTERVAL, SequenceFile.SYNC_INTERVAL);
    blockSize = conf.getInt("io.seqfile.compress.blocksize", 1_000_000);
    FileSystem fs = ownsStream ? file.getFileSystem(conf) : null;
    boolean appends = ownsStream && FileOption.find(options, Kind.APPEND, false) && fs.exists(file);
    header = appends ? existingHeader(conf, file, newHeader(conf, options)) : newHeader(conf, options);
    keySerializer = serializer(conf, "Key", keyClass, keys);
    valueSerializer = serializer(conf, "Value", valueClass, values);
    if (ownsStream) out = appends ? fs.append(file) : fs.create(file);
    if (appends) writeSync();
    else header.write(out);
    out.flush();
  }

  public Class getKeyClass() {
    return keyClass;
  }

  public Class getValueClass() {
    return valueClass;
  }

  public CompressionCodec getCompressionCodec() {
    return header.codec;
  }

  /** A position that a reader can seek to. */
  public long getLength() throws IOException {
    return out.getPos();
  }

  public void append(Writable key, Writable value) throws IOException {
    append((Object) key, (Object) value);
  }

  public void append(Object key, Object value) throws IOException {
    if (key.getClass() != keyClass) throw wrongClass("key", key, keyClass);
    if (value.getClass() != valueClass) throw wrongClass("value", value, valueClass);
    if (waiting == 0) clearRecords();
    int keyStart = keys.getLength();
    int valueStart = values.getLength();
    keySerializer.serialize(key);
    valueSerializer.serialize(value);
    endRecord(keyStart, valueStart);
  }

  public void appendRaw(byte[] key, int keyOffset, int keyLength, SequenceFile.ValueBytes value) throws IOException {
    if (keyLength < 0) throw new IOException("negative length keys not allowed: " + keyLength);
    if (waiting == 0) clearRecords();
    int keyStart = keys.getLength();
    int valueStart = values.getLength();
    keys.write(key, keyOffset, keyLength);
    value.writeUncompressedBytes(values);
    endRecord(keyStart, valueStart);
  }

  public void sync() throws IOException {
    if (header.inBlocks() && waiting == 0) return;
    writeSync();
    if (waiting == 0) return;
    WritableUtils.writeVInt(pending.reset(), waiting);
    for (DataOutputBuffer column : new DataOutputBuffer[] {keyLengths, keys, valueLengths, values}) {
      WritableUtils.writeVInt(pending, compress(column).getLength());
      packed.writeTo(pending);
    }
    pending.writeTo(out);
    out.flush();
    waiting = 0;
  }

  @Deprecated
  public void syncFs() throws IOException {
    flush();
  }

  public void hflush() throws IOException {
    flush();
  }

  public void hsync() throws IOException {
    flush();
  }

  public void flush() throws IOException {
    if (out != null) out.flush();
  }

  public void close() throws IOException {
    if (out == null) return;
    if (waiting > 0) sync();
    if (ownsStream) out.close();
    else out.flush();
    out = null;
  }

  private SequenceHeader newHeader(Configuration conf, Object[] options) {
    FileOption.Compression chosen = FileOption.find(options, Kind.COMPRESSION,
        new FileOption.Compression(SequenceFile.getDefaultCompressionType(conf), null));
    SequenceHeader made = new SequenceHeader();
    made.keyClass = keyClass.getName();
    made.valueClass = valueClass.getName();
    made.compression = chosen.type();
    if (made.compression != SequenceFile.CompressionType.NONE) {
      made.codec = chosen.codec() != null ? chosen.codec() : new DefaultCodec();
      ReflectionUtils.setConf(made.codec, conf);
    }
    made.metadata = FileOption.find(options, Kind.METADATA, made.metadata);
    new Random().nextBytes(made.marker);
    return made;
  }

  private static SequenceHeader existingHeader(Configuration conf, Path file, SequenceHeader wanted)
      throws IOException {
    SequenceHeader found = new SequenceHeader();
    try (FSDataInputStream in = file.getFileSystem(conf).open(file)) {
      found.read(in, file.toString(), conf);
    }
    if (!found.keyClass.equals(wanted.keyClass) || !found.valueClass.equals(wanted.valueClass)) {
      throw new IllegalArgumentException("Key/value class provided does not match the file");
    }
    if (found.compression != wanted.compression
        || found.codec != null && found.codec.getClass() != wanted.codec.getClass()) {
      throw new IllegalArgumentException("Compression option provided does not match the file");
    }
    return found;
  }

  private static Serializer serializer(Configuration conf, String role, Class<?> type, OutputStream target)
      throws IOException {
    Serializer<?> serializer = new SerializationFactory(conf).getSerializer(type);
    if (serializer == null) throw SequenceHeader.noSerialization("serializer", role, type);
    serializer.open(target);
    return serializer;
  }

  private IOException wrongClass(String role, Object given, Class<?> expected) {
    String name = header.inBlocks() ? given.toString() : given.getClass().getName();
    return new IOException("wrong " + role + " class: " + name + " is not " + expected);
  }

  private void endRecord(int keyStart, int valueStart) throws IOException {
    if (header.inBlocks()) {
      WritableUtils.writeVInt(keyLengths, keys.getLength() - keyStart);
      WritableUtils.writeVInt(valueLengths, values.getLength() - valueStart);
      waiting++;
      if (keys.getLength() + values.getLength() >= blockSize) sync();
    } else {
      writeRecord(header.codec == null ? values : compress(values));
    }
  }

  private void clearRecords() {
    keys.reset();
    values.reset();
    keyLengths.reset();
    valueLengths.reset();
  }

  private void writeRecord(DataOutputBuffer value) throws IOException {
    if (out.getPos() >= lastSync + syncInterval) writeSync();
    pending.reset().writeInt(keys.getLength() + value.getLength());
    pending.writeInt(keys.getLength());
    keys.writeTo(pending);
    value.writeTo(pending);
    pending.writeTo(out);
  }

  private void writeSync() throws IOException {
    if (lastSync == out.getPos()) return;
    out.writeInt(SequenceHeader.SYNC_ESCAPE);
    out.write(header.marker);
    lastSync = out.getPos();
  }

  private DataOutputBuffer compress(DataOutputBuffer plain) throws IOException {
    CompressionOutputStream stream = header.codec.createOutputStream(packed.reset());
    plain.writeTo(stream);
    stream.close();
    return packed;
  }
}
