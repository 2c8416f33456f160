#pragma once

// Most keys, values and strings are a few bytes long. For those, WebAssembly's memory.copy and a call of memcmp cost
// several times the work itself, and so does a branch on the exact length. These read overlapping words instead.

#include <cstdint>
#include <cstring>
#include <span>

namespace shufflelab {

template <class Word>
[[gnu::always_inline]] inline Word loadWord(const uint8_t* from) {
  Word word;
  std::memcpy(&word, from, sizeof word);
  return word;
}

// Every byte of a run of at most kLongest, some of them twice. Runs of one length are equal exactly if these are.
struct ShortRun {
  static constexpr size_t kLongest = 16;

  uint64_t low = 0;
  uint64_t high = 0;

  [[gnu::always_inline]] ShortRun(const uint8_t* bytes, size_t size) {
    if (size >= 4) {
      const size_t inward = size / 8 * 4;
      low = loadWord<uint32_t>(bytes) | uint64_t{loadWord<uint32_t>(bytes + inward)} << 32;
      high = loadWord<uint32_t>(bytes + size - 4) | uint64_t{loadWord<uint32_t>(bytes + size - 4 - inward)} << 32;
    } else if (size > 0) {
      low = bytes[0] | bytes[size / 2] << 8 | bytes[size - 1] << 16;
    }
  }

  bool operator==(const ShortRun& other) const { return ((low ^ other.low) | (high ^ other.high)) == 0; }
};

namespace detail {

// Moves the first and the last word, and one `inward` from each end.
template <class Word>
[[gnu::always_inline]] inline void moveWords(const uint8_t* from, size_t size, uint8_t* to) {
  const size_t last = size - sizeof(Word);
  const size_t inward = size / (2 * sizeof(Word)) * sizeof(Word);
  const Word words[] = {loadWord<Word>(from), loadWord<Word>(from + inward), loadWord<Word>(from + last - inward),
                        loadWord<Word>(from + last)};
  std::memcpy(to, &words[0], sizeof(Word));
  std::memcpy(to + inward, &words[1], sizeof(Word));
  std::memcpy(to + last - inward, &words[2], sizeof(Word));
  std::memcpy(to + last, &words[3], sizeof(Word));
}

[[gnu::noinline]] inline void moveLongRun(const uint8_t* from, size_t size, uint8_t* to) {
  using Block = uint8_t __attribute__((vector_size(16)));
  if (size <= 4 * sizeof(Block)) return moveWords<Block>(from, size, to);
#ifdef __wasm__  // Elsewhere, a vector this wide cannot be returned in registers.
  using TwoBlocks = uint8_t __attribute__((vector_size(32)));
  if (size <= 4 * sizeof(TwoBlocks)) return moveWords<TwoBlocks>(from, size, to);
#endif
  std::memmove(to, from, size);
}

}  // namespace detail

// The two may overlap. Returns the address after the copy.
[[gnu::always_inline]] inline uint8_t* copyBytes(std::span<const uint8_t> from, uint8_t* to) {
  const size_t size = from.size();
  if (size > ShortRun::kLongest) {
    detail::moveLongRun(from.data(), size, to);
  } else if (size >= 4) {
    detail::moveWords<uint32_t>(from.data(), size, to);
  } else if (size > 0) {
    const uint8_t middle = from[size / 2];
    const uint8_t last = from[size - 1];
    to[0] = from[0];
    to[size / 2] = middle;
    to[size - 1] = last;
  }
  return to + size;
}

[[gnu::always_inline]] inline bool sameBytes(std::span<const uint8_t> a, std::span<const uint8_t> b) {
  size_t size = a.size();
  if (size != b.size()) return false;
  for (; size > ShortRun::kLongest; size -= 8) {
    if (loadWord<uint64_t>(&a[size - 8]) != loadWord<uint64_t>(&b[size - 8])) return false;
  }
  return ShortRun(a.data(), size) == ShortRun(b.data(), size);
}

[[gnu::always_inline]] inline bool isAscii(std::span<const uint8_t> bytes) {
  uint64_t seen = 0;
  size_t size = bytes.size();
  for (; size > ShortRun::kLongest; size -= 8) seen |= loadWord<uint64_t>(&bytes[size - 8]);
  const ShortRun rest(bytes.data(), size);
  return ((seen | rest.low | rest.high) & 0x8080808080808080) == 0;
}

}  // namespace shufflelab
