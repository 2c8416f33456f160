#include "core/shuffle/key_order.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "core/shuffle/record.h"

namespace shufflelab::shuffle {
namespace {

Bytes vint(int64_t value) {
  Bytes bytes(kMaxVintBytes);
  bytes.resize(writeVint(bytes.data(), value) - bytes.data());
  return bytes;
}

template <class Bits, class Number>
std::vector<Bytes> fixed(std::initializer_list<Number> numbers) {
  std::vector<Bytes> keys;
  for (const Number number : numbers) appendBigEndian(keys.emplace_back(), std::bit_cast<Bits>(number));
  return keys;
}

void expectAscending(Format format, const std::vector<Bytes>& keys) {
  BuiltInOrder order(format);
  Bytes left;
  Bytes right;
  for (size_t a = 0; a < keys.size(); ++a) {
    for (size_t b = 0; b < keys.size(); ++b) {
      EXPECT_EQ(order.compare(keys[a], keys[b]) <=> 0, a <=> b);
      EXPECT_EQ(compareBytes(order.normalize(keys[a], left), order.normalize(keys[b], right)) <=> 0, a <=> b);
    }
  }
}

TEST(VintTest, MatchesHadoopsBytes) {
  EXPECT_EQ(vint(-112), (Bytes{0x90}));
  EXPECT_EQ(vint(128), (Bytes{0x8f, 0x80}));
  EXPECT_EQ(vint(256), (Bytes{0x8e, 0x01, 0x00}));
  EXPECT_EQ(vint(-113), (Bytes{0x87, 0x70}));
}

TEST(BuiltInOrderTest, OrdersEachFormat) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  expectAscending(Format::Int, fixed<int32_t>({INT32_MIN, -1, 0, 256, INT32_MAX}));
  expectAscending(Format::VLong, {vint(INT64_MIN), vint(-113), vint(-1), vint(127), vint(128), vint(INT64_MAX)});
  expectAscending(Format::Double, fixed<int64_t>({-kInfinity, -1.5, -0.0, 0.0, 2.0, kInfinity, std::nan("")}));
  expectAscending(Format::Float, fixed<int32_t>({-2.0F, -0.0F, 0.0F, 1e30F, std::nanf("")}));
  expectAscending(Format::Text, {{0}, {1, 'a'}, {2, 'a', 0}, {1, 'b'}, {1, 0xc3}});
  expectAscending(Format::Buffer, {{0, 0, 0, 2, 1, 9}, {0, 0, 0, 1, 0xff}});
}

}  // namespace
}  // namespace shufflelab::shuffle
