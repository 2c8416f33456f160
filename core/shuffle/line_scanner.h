#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/shuffle/bytes.h"

namespace shufflelab::shuffle {

struct Line {
  int64_t offset = 0;
  ByteView text;  // Without its terminator; valid until the next line is read.
};

// Reads the lines that a split owns: those that start after its first byte, up to and including the byte after its
// last; and the file's first line if it starts the file. Lines end at LF, CRLF or CR, or else at a given delimiter.
class LineScanner {
 public:
  // Gives the next bytes of the file, from the split's start on; 0 at its end.
  using Source = std::function<size_t(std::span<uint8_t> into)>;

  LineScanner(Source source, int64_t start, int64_t end, Bytes delimiter = {});

  std::optional<Line> next();
  // The offset of the next line.
  [[nodiscard]] int64_t position() const { return position_; }
  // The end of the piece in which Hadoop's reader would get the byte at `offset`. Text's capacity depends on it.
  [[nodiscard]] int64_t endOfPiece(int64_t offset) const;

 private:
  std::optional<Line> scan();
  // These return the length of the line and of its terminator, searching from `from`, which they move on.
  std::optional<std::pair<size_t, size_t>> findNewline(size_t& from) const;
  std::optional<std::pair<size_t, size_t>> findDelimiter(size_t& from) const;
  void fill();

  Source source_;
  int64_t start_;
  int64_t end_;
  Bytes delimiter_;
  int64_t position_;
  bool begun_ = false;
  bool exhausted_ = false;
  Bytes buffer_;
  ByteView unread_;
};

}  // namespace shufflelab::shuffle
