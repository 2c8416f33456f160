#include "core/shuffle/key_order.h"

#include <bit>
#include <cmath>
#include <limits>

#include "core/shuffle/record.h"

namespace shufflelab::shuffle {

uint64_t sortableBits(double value) {
  if (std::isnan(value)) return std::numeric_limits<uint64_t>::max();
  const auto bits = std::bit_cast<int64_t>(value);
  return bits < 0 ? ~static_cast<uint64_t>(bits) : sortableBits(bits);
}

ByteView contentOf(Format format, ByteView serialized) {
  return serialized.subspan(format == Format::Text ? vintSize(serialized[0]) : sizeof(int32_t));
}

int64_t numberOf(Format format, ByteView serialized) {
  int64_t number = 0;
  switch (format) {
    case Format::Boolean:
    case Format::Byte: return static_cast<int8_t>(serialized[0]);
    case Format::Short: return loadBigEndian<int16_t>(serialized.data());
    case Format::Int:
    case Format::Float: return loadBigEndian<int32_t>(serialized.data());
    case Format::Long:
    case Format::Double: return loadBigEndian<int64_t>(serialized.data());
    case Format::VInt:
    case Format::VLong: readVint(serialized.data(), number); break;
    default: break;
  }
  return number;
}

uint64_t BuiltInOrder::sortableNumber(ByteView key) const {
  const int64_t number = numberOf(format_, key);
  if (format_ == Format::Double) return sortableBits(std::bit_cast<double>(number));
  if (format_ == Format::Float) return sortableBits(double{std::bit_cast<float>(static_cast<int32_t>(number))});
  return sortableBits(number);
}

int BuiltInOrder::compare(ByteView a, ByteView b) {
  if (hasContent()) return compareBytes(contentOf(format_, a), contentOf(format_, b));
  const uint64_t left = sortableNumber(a);
  const uint64_t right = sortableNumber(b);
  return static_cast<int>(left > right) - static_cast<int>(left < right);
}

ByteView BuiltInOrder::normalize(ByteView key, Bytes& scratch) {
  if (hasContent()) return contentOf(format_, key);
  const uint64_t bits = std::byteswap(sortableNumber(key));
  scratch.resize(sizeof bits);
  std::memcpy(scratch.data(), &bits, sizeof bits);
  return scratch;
}

}  // namespace shufflelab::shuffle
