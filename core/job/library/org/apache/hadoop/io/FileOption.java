package org.apache.hadoop.io;

import org.apache.hadoop.io.compress.CompressionCodec;

/** One option of a sequence file's or map file's reader or writer. */
record FileOption(FileOption.Kind kind, Object value) implements MapFile.Writer.Option, MapFile.Reader.Option {
  enum Kind {
    FILE, STREAM, KEY_CLASS, VALUE_CLASS, METADATA, COMPRESSION, APPEND, SYNC_INTERVAL, START, LENGTH, COMPARATOR,
    IGNORED
  }

  /** The value of the first option of this kind. */
  static <T> T find(Object[] options, Kind kind, T fallback) {
    for (Object option : options) {
      if (option instanceof FileOption given && given.kind == kind) return (T) given.value;
    }
    return fallback;
  }

  /** Puts options in front of others, where they win. */
  static FileOption[] before(Object[] others, Object... first) {
    FileOption[] all = new FileOption[first.length + others.length];
    System.arraycopy(first, 0, all, 0, first.length);
    System.arraycopy(others, 0, all, first.length, others.length);
    return all;
  }

  record Compression(SequenceFile.CompressionType type, CompressionCodec codec) {}
}
