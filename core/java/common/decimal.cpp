#include "core/java/common/decimal.h"

#include <boost/charconv/detail/dragonbox/dragonbox.hpp>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <iterator>

namespace shufflelab::java {

// std::to_chars gives the same digits, but takes four times as long in WebAssembly.
template <class Float>
Decimal::Decimal(Float value) {
  if (value == 0) {
    digits_[count_++] = '0';
    return;
  }
  const auto shortest = boost::charconv::detail::to_decimal(value);
  count_ = static_cast<int32_t>(std::to_chars(digits_, std::end(digits_), shortest.significand).ptr - digits_);
  exponent_ = shortest.exponent + count_ - 1;
  // Java always has room for two digits and picks the nearest two, which shows only in the coarsest values.
  if (count_ == 1 && std::fpclassify(value) == FP_SUBNORMAL) pickTwoDigits(value);
}

template Decimal::Decimal(float value);
template Decimal::Decimal(double value);

[[gnu::noinline]] void Decimal::pickTwoDigits(double value) {
  char text[sizeof "1.2e-345"];
  char* const end = text + std::snprintf(text, sizeof text, "%.1e", value);
  digits_[0] = text[0];
  digits_[1] = text[2];
  count_ = 2;
  std::from_chars(text + sizeof "1.2", end, exponent_);
}

}  // namespace shufflelab::java
