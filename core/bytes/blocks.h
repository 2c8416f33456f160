#pragma once

// Sixteen bytes at a time. The last block of a text ends with it, and so may begin before it: these functions are for
// the contents of Java's arrays and strings, which follow a header at least that long.

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>

#include "core/bytes/short_runs.h"

namespace shufflelab {

using Block = uint8_t __attribute__((ext_vector_type(16)));
inline constexpr int32_t kBlockSize = sizeof(Block);

// A bit for each byte from `start` up to `end`, at most a block of them, that passes `test`.
template <class Test>
[[gnu::always_inline]] inline uint32_t bitsWhere(const uint8_t* text, int32_t start, int32_t end, Test test) {
  using Flags = bool __attribute__((ext_vector_type(16)));
  const int32_t overlap = start + kBlockSize > end ? start + kBlockSize - end : 0;
  const auto passed = test(loadWord<Block>(text + start - overlap));
  return uint32_t{std::bit_cast<uint16_t>(__builtin_convertvector(passed, Flags))} >> overlap;
}

[[gnu::always_inline]] inline int32_t countInPlace(std::span<const uint8_t> text, uint8_t wanted) {
  const auto size = static_cast<int32_t>(text.size());
  int32_t count = 0;
  for (int32_t start = 0; start < size; start += kBlockSize)
    count += std::popcount(bitsWhere(text.data(), start, size, [=](Block block) { return block == wanted; }));
  return count;
}

[[gnu::always_inline]] inline bool isAsciiInPlace(std::span<const uint8_t> text) {
  const auto size = static_cast<int32_t>(text.size());
  uint32_t bits = 0;
  for (int32_t start = 0; start < size; start += kBlockSize)
    bits |= bitsWhere(text.data(), start, size, [](Block block) { return block >= 0x80; });
  return bits == 0;
}

// What `hash = 31 * hash + byte` comes to, as Java and Hadoop have it. Byte is int8_t or uint8_t.
template <class Byte>
[[gnu::always_inline]] inline int32_t hashBy31(uint32_t hash, std::span<const uint8_t> bytes) {
  using Pairs = std::conditional_t<std::is_signed_v<Byte>, int16_t, uint16_t> __attribute__((ext_vector_type(8)));
  using Quads = int32_t __attribute__((ext_vector_type(4)));
  static constexpr auto kPowers = [] {
    std::array<uint32_t, kBlockSize + 1> powers = {1};
    for (size_t i = 1; i < powers.size(); ++i) powers[i] = 31 * powers[i - 1];
    return powers;
  }();
  static constexpr std::array<uint64_t, 4> kZerosThenOnes = {0, 0, ~uint64_t{0}, ~uint64_t{0}};

  // The first block is the short one, filled up with leading zeros.
  for (size_t count = (bytes.size() - 1) % kBlockSize + 1, end = count; end <= bytes.size();
       end += count = kBlockSize) {
    const auto mask = loadWord<Block>(reinterpret_cast<const uint8_t*>(kZerosThenOnes.data()) + count);
    const auto pairs = std::bit_cast<Pairs>(loadWord<Block>(bytes.data() + end - kBlockSize) & mask);
    const auto halves = std::bit_cast<Quads>((pairs << 8 >> 8) * 31 + (pairs >> 8));
    const Quads quads = (halves << 16 >> 16) * (31 * 31) + (halves >> 16);
    hash = hash * kPowers[count] + quads[0] * kPowers[12] + quads[1] * kPowers[8] + quads[2] * kPowers[4] + quads[3];
  }
  return static_cast<int32_t>(hash);
}

}  // namespace shufflelab
