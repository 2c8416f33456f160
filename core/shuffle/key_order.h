#pragma once

#include <cstdint>
#include <optional>

#include "core/shuffle/bytes.h"

namespace shufflelab::shuffle {

// An ordering of serialized keys.
//
// Unless it is pure or normalizes, the shuffle assumes nothing of it: it may be inconsistent, throw, or count its
// calls, and it gets exactly the calls that Hadoop makes. Otherwise the shuffle reaches the same result with less work.
class KeyOrder {
 public:
  virtual ~KeyOrder() = default;

  virtual int compare(ByteView a, ByteView b) = 0;

  // Whether compare() does nothing but answer, and always the same for the same bytes. It is then asked less often.
  [[nodiscard]] virtual bool isPure() const { return false; }

  // Set if normalize() may be used: what compare() answers where that gives equal bytes. Many users' orders never say
  // 0.
  [[nodiscard]] virtual std::optional<int> tie() const { return std::nullopt; }
  [[nodiscard]] bool normalizes() const { return tie() == 0; }
  // Bytes for which compareBytes, unless it is 0, has the sign of compare(). They lie in `key` or in `scratch`.
  // Some orders normalize only most keys: after any other, there is no tie(), and those bytes mean nothing.
  virtual ByteView normalize(ByteView key, Bytes& /*scratch*/) { return key; }
};

// The first eight bytes as a number. Of two normalized keys, the one with the smaller prefix is smaller.
inline uint64_t prefixOf(ByteView key) {
  if (key.size() >= 8) return loadBigEndian<uint64_t>(key.data());
  const size_t size = key.size();
  if (size >= 4) {
    return uint64_t{loadBigEndian<uint32_t>(key.data())} << 32 | uint64_t{loadBigEndian<uint32_t>(&key[size - 4])}
                                                                     << (64 - 8 * size);
  }
  uint64_t prefix = 0;
  for (size_t at = 0; at < size; ++at) prefix |= uint64_t{key[at]} << (56 - 8 * at);
  return prefix;
}

// Unsigned numbers in the order of Long.compare and Double.compare.
inline uint64_t sortableBits(int64_t value) { return static_cast<uint64_t>(value) ^ (uint64_t{1} << 63); }
uint64_t sortableBits(double value);

// The serialized forms of Hadoop's own Writables.
enum class Format : uint8_t { Null, Boolean, Byte, Short, Int, Long, VInt, VLong, Float, Double, Text, Buffer };

// The bytes of a Text or a BytesWritable, without their length.
ByteView contentOf(Format format, ByteView serialized);
// The number in any other format: for Float and Double, their bits.
int64_t numberOf(Format format, ByteView serialized);

// The order that Hadoop gives keys of one of those formats.
class BuiltInOrder final : public KeyOrder {
 public:
  explicit BuiltInOrder(Format format) : format_(format) {}

  int compare(ByteView a, ByteView b) override;
  [[nodiscard]] std::optional<int> tie() const override { return 0; }
  ByteView normalize(ByteView key, Bytes& scratch) override;

 private:
  [[nodiscard]] bool hasContent() const { return format_ == Format::Text || format_ == Format::Buffer; }
  [[nodiscard]] uint64_t sortableNumber(ByteView key) const;

  Format format_;
};

}  // namespace shufflelab::shuffle
