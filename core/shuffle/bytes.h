#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace shufflelab::shuffle {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

inline std::string_view asText(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
inline ByteView asBytes(std::string_view text) { return {reinterpret_cast<const uint8_t*>(text.data()), text.size()}; }

// Returns the address after the copy. Most keys and values are a few bytes long, and for those a call of memcpy costs
// several times the copying, above all in WebAssembly.
inline uint8_t* copyBytes(ByteView from, uint8_t* to) {
  const size_t size = from.size();
  if (size > 32) {
    std::memcpy(to, from.data(), size);
  } else if (size >= 16) {
    std::memcpy(to, from.data(), 16);
    std::memcpy(to + size - 16, from.data() + size - 16, 16);
  } else if (size >= 8) {
    std::memcpy(to, from.data(), 8);
    std::memcpy(to + size - 8, from.data() + size - 8, 8);
  } else if (size >= 4) {
    std::memcpy(to, from.data(), 4);
    std::memcpy(to + size - 4, from.data() + size - 4, 4);
  } else if (size > 0) {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
  return to + size;
}

template <class Integer>
Integer loadBigEndian(const uint8_t* bytes) {
  Integer value;
  std::memcpy(&value, bytes, sizeof value);
  return std::byteswap(value);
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

inline bool sameBytes(ByteView a, ByteView b) { return a.size() == b.size() && compareBytes(a, b) == 0; }

}  // namespace shufflelab::shuffle
