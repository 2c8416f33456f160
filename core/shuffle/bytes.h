#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "core/bytes/short_runs.h"

namespace shufflelab::shuffle {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

inline std::string_view asText(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
inline ByteView asBytes(std::string_view text) { return {reinterpret_cast<const uint8_t*>(text.data()), text.size()}; }

template <class Integer>
Integer loadBigEndian(const uint8_t* bytes) {
  return std::byteswap(loadWord<Integer>(bytes));
}

template <class Integer>
void appendBigEndian(Bytes& bytes, Integer value) {
  value = std::byteswap(value);
  bytes.resize(bytes.size() + sizeof value);
  std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
}

// Unsigned, as Hadoop has it: the first difference of two bytes, or else that of the lengths.
inline int compareBytes(ByteView a, ByteView b) {
  const size_t common = std::min(a.size(), b.size());
  size_t at = 0;
  while (at + 8 <= common && loadBigEndian<uint64_t>(&a[at]) == loadBigEndian<uint64_t>(&b[at])) at += 8;
  while (at < common && a[at] == b[at]) ++at;
  return at < common ? a[at] - b[at] : static_cast<int>(a.size()) - static_cast<int>(b.size());
}

}  // namespace shufflelab::shuffle
