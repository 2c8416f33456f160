#pragma once

#include <memory>
#include <vector>

#include "core/java/vm/environment.h"
#include "core/shuffle/bytes.h"

namespace shufflelab::job {

// The bytes of a file in memory. A long one is kept in pieces, so that it is never copied in order to grow.
class FileContents {
 public:
  static constexpr size_t kPieceBytes = size_t{1} << 20;

  class Piece {
   public:
    virtual ~Piece() = default;
    // `into` reaches no further than the piece.
    virtual void read(size_t offset, std::span<uint8_t> into) const = 0;
    virtual java::FileResult<void> appendTo(java::FileSystem& files, std::string_view path) const;
  };
  using Pieces = std::vector<std::unique_ptr<Piece>>;
  using PieceMaker = std::unique_ptr<Piece> (*)(shuffle::ByteView bytes);

  // WebAssembly's memory never shrinks and cannot be handed to another worker, so a host keeps the pieces outside it.
  static void makePiecesWith(PieceMaker maker);

  FileContents() = default;
  FileContents(Pieces pieces, shuffle::Bytes tail) : pieces_(std::move(pieces)), tail_(std::move(tail)) {}

  [[nodiscard]] int64_t size() const { return std::ssize(pieces_) * int64_t{kPieceBytes} + std::ssize(tail_); }
  void append(shuffle::ByteView bytes);
  // Returns how many bytes there were.
  [[nodiscard]] size_t read(int64_t offset, std::span<uint8_t> into) const;
  [[nodiscard]] shuffle::Bytes bytesFrom(int64_t offset) const;
  java::FileResult<void> appendTo(java::FileSystem& files, std::string_view path) const;

  // Each has kPieceBytes, and the tail has the rest.
  [[nodiscard]] const Pieces& pieces() const { return pieces_; }
  [[nodiscard]] shuffle::ByteView tail() const { return tail_; }

 private:
  Pieces pieces_;
  shuffle::Bytes tail_;
};

}  // namespace shufflelab::job
