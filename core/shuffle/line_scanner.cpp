#include "core/shuffle/line_scanner.h"

#include <algorithm>
#include <array>
#include <utility>

namespace shufflelab::shuffle {
namespace {

constexpr int64_t kHadoopReadBytes = 4096;
// Each read may cross into the host, so reads are large; but not much larger than the split.
constexpr int64_t kLargestFirstRead = int64_t{256} << 10;

}  // namespace

LineScanner::LineScanner(Source source, int64_t start, int64_t end, Bytes delimiter)
    : source_(std::move(source)),
      start_(start),
      end_(end),
      delimiter_(std::move(delimiter)),
      position_(start),
      buffer_(static_cast<size_t>(std::clamp<int64_t>(end - start, 0, kLargestFirstRead) + kHadoopReadBytes)) {}

std::optional<Line> LineScanner::next() {
  if (!std::exchange(begun_, true) && start_ != 0) scan();
  // The next split cannot recognise a delimiter that starts in this one, so the line after it is this one's too.
  const auto terminator = static_cast<int64_t>(std::max<size_t>(delimiter_.size(), 1));
  return position_ - terminator < end_ ? scan() : std::nullopt;
}

int64_t LineScanner::endOfPiece(int64_t offset) const {
  const int64_t origin = offset < end_ ? start_ : end_;
  const int64_t next = offset + kHadoopReadBytes - (offset - origin) % kHadoopReadBytes;
  return offset < end_ ? std::min(next, end_) : next;
}

std::optional<Line> LineScanner::scan() {
  for (size_t from = 0;; fill()) {
    auto found = delimiter_.empty() ? findNewline(from) : findDelimiter(from);
    if (!found && exhausted_) {
      if (unread_.empty()) return std::nullopt;
      found = {unread_.size(), 0};
    }
    if (!found) continue;
    const auto [length, terminator] = *found;
    const Line line{position_, unread_.first(length)};
    unread_ = unread_.subspan(length + terminator);
    position_ += static_cast<int64_t>(length + terminator);
    return line;
  }
}

std::optional<std::pair<size_t, size_t>> LineScanner::findNewline(size_t& from) const {
  using Block = uint8_t __attribute__((vector_size(16)));
  const size_t size = unread_.size();
  size_t at = from;
  for (Block block; at + sizeof block <= size; at += sizeof block) {
    std::memcpy(&block, &unread_[at], sizeof block);
    const auto halves = std::bit_cast<std::array<uint64_t, 2>>((block == '\n') | (block == '\r'));
    if ((halves[0] | halves[1]) == 0) continue;
    at += static_cast<size_t>(halves[0] != 0 ? std::countr_zero(halves[0]) : 64 + std::countr_zero(halves[1])) / 8;
    break;
  }
  while (at < size && unread_[at] != '\n' && unread_[at] != '\r') ++at;
  from = at;
  if (at == size) return std::nullopt;
  if (unread_[at] == '\n') return std::pair(at, 1);
  if (at + 1 < size) return std::pair(at, unread_[at + 1] == '\n' ? 2 : 1);
  return exhausted_ ? std::optional(std::pair<size_t, size_t>(at, 1)) : std::nullopt;
}

std::optional<std::pair<size_t, size_t>> LineScanner::findDelimiter(size_t& from) const {
  const size_t at = asText(unread_).find(asText(delimiter_), from);
  if (at != std::string_view::npos) return std::pair(at, delimiter_.size());
  from = unread_.size() - std::min(unread_.size(), delimiter_.size());
  return std::nullopt;
}

void LineScanner::fill() {
  const size_t kept = unread_.size();
  if (kept > 0) std::memmove(buffer_.data(), unread_.data(), kept);
  unread_ = {};
  if (kept > buffer_.size() / 2) buffer_.resize(2 * buffer_.size());
  const size_t added = source_(std::span(buffer_).subspan(kept));
  exhausted_ = added == 0;
  unread_ = ByteView(buffer_).first(kept + added);
}

}  // namespace shufflelab::shuffle
