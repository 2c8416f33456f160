#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace shufflelab::java {

// The digits that Java picks for a finite value that is not negative: d.ddd times ten to the `exponent`.
class Decimal {
 public:
  template <class Float>
  explicit Decimal(Float value);

  [[nodiscard]] int32_t exponent() const { return exponent_; }
  [[nodiscard]] int32_t count() const { return count_; }

  // Keeps `kept` digits, which may be none or fewer, rounding half up.
  void round(int64_t kept) {
    if (kept >= count_) return;
    bool up = kept >= 0 && digits_[kept] >= '5';
    count_ = static_cast<int32_t>(std::max<int64_t>(kept, 0));
    if (!up) return;
    while (count_ > 0 && digits_[count_ - 1] == '9') --count_;
    if (count_ == 0) {
      digits_[count_++] = '0';
      ++exponent_;
    }
    ++digits_[count_ - 1];
  }

  // Writes the value as if its exponent were `exponent`, and returns the end.
  template <class Char>
  Char* write(Char* out, int32_t exponent, int32_t fractionDigits) const {
    for (int32_t power = std::max(exponent, 0); power >= -fractionDigits; --power) {
      if (power == -1) *out++ = '.';
      int64_t index = int64_t{exponent} - power;
      *out++ = index >= 0 && index < count_ ? digits_[index] : '0';
    }
    return out;
  }

 private:
  void pickTwoDigits(double value);

  char digits_[std::numeric_limits<double>::max_digits10];
  int32_t count_ = 0;
  int32_t exponent_ = 0;
};

}  // namespace shufflelab::java
