package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.ReflectionUtils;

/** The start of a sequence file. */
final class SequenceHeader {
  static final int MAGIC = 'S' << 16 | 'E' << 8 | 'Q';
  static final byte VERSION = 6;
  /** Stands in the place of a record's length, before a marker. */
  static final int SYNC_ESCAPE = -1;
  static final int MARKER_SIZE = 16;
  static final int SYNC_SIZE = Integer.BYTES + MARKER_SIZE;

  String keyClass;
  String valueClass;
  SequenceFile.CompressionType compression;
  CompressionCodec codec;
  SequenceFile.Metadata metadata = new SequenceFile.Metadata();
  final byte[] marker = new byte[MARKER_SIZE];

  void write(DataOutput out) throws IOException {
    out.writeInt(MAGIC << 8 | VERSION);
    Text.writeString(out, keyClass);
    Text.writeString(out, valueClass);
    out.writeBoolean(codec != null);
    out.writeBoolean(inBlocks());
    if (codec != null) Text.writeString(out, codec.getClass().getName());
    metadata.write(out);
    out.write(marker);
  }

  void read(DataInput in, String name, Configuration conf) throws IOException {
    int start;
    try {
      start = in.readInt();
    } catch (EOFException e) {
      throw new EOFException(name + " not a SequenceFile");
    }
    if (start >> 8 != MAGIC) throw new IOException(name + " not a SequenceFile");
    if ((byte) start != VERSION) throw new VersionMismatchException(VERSION, (byte) start);
    keyClass = Text.readString(in);
    valueClass = Text.readString(in);
    boolean compressed = in.readBoolean();
    compression = SequenceFile.CompressionType.values()[in.readBoolean() ? 2 : compressed ? 1 : 0];
    if (compressed) {
      String codecName = Text.readString(in);
      Class<?> type = conf.getClassByNameOrNull(codecName);
      if (type == null) throw new IllegalArgumentException("Unknown codec: " + codecName);
      codec = (CompressionCodec) ReflectionUtils.newInstance(type, conf);
    }
    metadata.readFields(in);
    in.readFully(marker);
  }

  boolean inBlocks() {
    return compression == SequenceFile.CompressionType.BLOCK;
  }

  static IOException noSerialization(String what, String role, Class<?> type) {
    return new IOException("Could not find a " + what + " for the " + role + " class: '" + type.getCanonicalName()
        + "'. Please ensure that the configuration 'io.serializations' is properly configured, if you're using"
        + (what.equals("serializer") ? "" : " ") + "custom serialization.");
  }
}
