#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "core/bytes/blocks.h"
#include "core/java/natives/regex/code_point_set.h"

namespace shufflelab::java::regex {

// The Latin-1 members of a set, if they form so few ranges that a block of text can be tested at once.
class Latin1Set {
 public:
  Latin1Set() = default;

  explicit Latin1Set(const CodePointSet& set) {
    for (char32_t c = 0; c <= 0xFF; ++c) {
      if (!set.contains(c)) continue;
      const char32_t first = c;
      while (c < 0xFF && set.contains(c + 1)) ++c;
      // The places that stay spare repeat the last range.
      for (size_t at = ranges_++; at < kMostRanges; ++at) {
        firsts_[at] = static_cast<uint8_t>(first);
        spans_[at] = static_cast<uint8_t>(c - first);
      }
    }
  }

  [[nodiscard]] bool isUsable() const { return ranges_ > 0 && ranges_ <= kMostRanges; }

  // Passes members of a String's text, or others, up to `limit`.
  [[nodiscard, gnu::always_inline]] int32_t endOfRun(const uint8_t* text, int32_t start, int32_t limit,
                                                     bool ofMembers) const {
    const auto endsRun = [&](Block block) {
      auto isMember = block - firsts_[0] <= spans_[0];
      for (size_t at = 1; at < kMostRanges; ++at) isMember |= block - firsts_[at] <= spans_[at];
      return ofMembers ? ~isMember : isMember;
    };
    for (; start < limit; start += kBlockSize) {
      if (const uint32_t bits = bitsWhere(text, start, limit, endsRun); bits != 0)
        return start + std::countr_zero(bits);
    }
    return limit;
  }

 private:
  static constexpr size_t kMostRanges = 4;

  std::array<Block, kMostRanges> firsts_{};
  std::array<Block, kMostRanges> spans_{};
  size_t ranges_ = 0;
};

}  // namespace shufflelab::java::regex
