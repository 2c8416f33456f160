#include "core/job/file_contents.h"

#include <algorithm>

namespace shufflelab::job {
namespace {

class OwnPiece final : public FileContents::Piece {
 public:
  explicit OwnPiece(shuffle::ByteView bytes) : bytes_(bytes.begin(), bytes.end()) {}

  static std::unique_ptr<Piece> make(shuffle::ByteView bytes) { return std::make_unique<OwnPiece>(bytes); }

  void read(size_t offset, std::span<uint8_t> into) const override {
    std::copy_n(bytes_.data() + offset, into.size(), into.data());
  }

 private:
  shuffle::Bytes bytes_;
};

constinit FileContents::PieceMaker makePiece = OwnPiece::make;

}  // namespace

java::FileResult<void> FileContents::Piece::appendTo(java::FileSystem& files, std::string_view path) const {
  shuffle::Bytes bytes(kPieceBytes);
  read(0, bytes);
  return files.append(path, bytes);
}

void FileContents::makePiecesWith(PieceMaker maker) { makePiece = maker; }

void FileContents::append(shuffle::ByteView bytes) {
  while (!bytes.empty()) {
    const shuffle::ByteView part = bytes.first(std::min(bytes.size(), kPieceBytes - tail_.size()));
    tail_.insert(tail_.end(), part.begin(), part.end());
    bytes = bytes.subspan(part.size());
    if (tail_.size() < kPieceBytes) break;
    pieces_.push_back(makePiece(tail_));
    tail_.clear();
  }
}

size_t FileContents::read(int64_t offset, std::span<uint8_t> into) const {
  size_t count = 0;
  while (count < into.size() && offset >= 0 && offset < size()) {
    const auto piece = static_cast<size_t>(offset / int64_t{kPieceBytes});
    const auto start = static_cast<size_t>(offset % int64_t{kPieceBytes});
    const bool isTail = piece == pieces_.size();
    const auto part = into.subspan(count, std::min(into.size() - count, (isTail ? tail_.size() : kPieceBytes) - start));
    if (isTail) {
      std::copy_n(tail_.data() + start, part.size(), part.data());
    } else {
      pieces_[piece]->read(start, part);
    }
    count += part.size();
    offset += std::ssize(part);
  }
  return count;
}

shuffle::Bytes FileContents::bytesFrom(int64_t offset) const {
  shuffle::Bytes bytes(static_cast<size_t>(size() - offset));
  bytes.resize(read(offset, bytes));
  return bytes;
}

java::FileResult<void> FileContents::appendTo(java::FileSystem& files, std::string_view path) const {
  for (const auto& piece : pieces_) {
    if (auto appended = piece->appendTo(files, path); !appended) return appended;
  }
  return files.append(path, tail_);
}

}  // namespace shufflelab::job
