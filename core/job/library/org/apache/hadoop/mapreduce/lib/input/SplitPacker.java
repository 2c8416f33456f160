package org.apache.hadoop.mapreduce.lib.input;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;

/** Packs pieces of files into splits, as Hadoop does when all data is on one machine. */
final class SplitPacker {
  private record Piece(Path path, long offset, long length) {}

  private static final String[] HERE = {"localhost"};

  private final long maxSize;
  private final long minNodeSize;
  private final List<Piece> pieces = new ArrayList<>();

  /** A size of 0 is no limit. */
  SplitPacker(long maxSize, long minNodeSize) {
    this.maxSize = maxSize;
    this.minNodeSize = minNodeSize;
  }

  void add(FileStatus file, boolean splitable) {
    long offset = 0;
    do {
      long length = file.getLen() - offset;
      // The last two pieces share what is left, so that neither is tiny.
      if (splitable && maxSize != 0 && length > maxSize) length = Math.min(maxSize, length / 2);
      pieces.add(new Piece(file.getPath(), offset, length));
      offset += length;
    } while (offset < file.getLen());
  }

  /** Empty files are on no machine, so they always join the leftovers in the last split. */
  void packInto(List<InputSplit> splits) {
    List<Piece> open = new ArrayList<>();
    long size = 0;
    int packedUpTo = 0;
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      if (piece.length > 0) open.add(piece);
      size += piece.length;
      boolean full = maxSize != 0 && size >= maxSize;
      boolean onlySplit = i == pieces.size() - 1 && packedUpTo == 0 && minNodeSize != 0 && size >= minNodeSize;
      if (!full && !onlySplit) continue;
      splits.add(split(open, HERE));
      open.clear();
      size = 0;
      packedUpTo = i + 1;
    }
    open.clear();
    for (int i = 0; i < pieces.size(); i++) {
      if (i >= packedUpTo || pieces.get(i).length == 0) open.add(pieces.get(i));
    }
    if (!open.isEmpty()) splits.add(split(open, new String[0]));
  }

  private static CombineFileSplit split(List<Piece> pieces, String[] hosts) {
    Path[] paths = new Path[pieces.size()];
    long[] offsets = new long[paths.length];
    long[] lengths = new long[paths.length];
    for (int i = 0; i < paths.length; i++) {
      paths[i] = pieces.get(i).path;
      offsets[i] = pieces.get(i).offset;
      lengths[i] = pieces.get(i).length;
    }
    return new CombineFileSplit(paths, offsets, lengths, hosts);
  }
}
