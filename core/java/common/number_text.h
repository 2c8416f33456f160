#pragma once

#include <cstdint>
#include <string_view>

namespace shufflelab::java {

// A number as String.valueOf writes it, without allocating.
class NumberText {
 public:
  explicit NumberText(int32_t value);
  explicit NumberText(int64_t value);
  explicit NumberText(float value);
  explicit NumberText(double value);

  [[nodiscard]] std::string_view view() const { return {chars_, size_}; }

 private:
  static constexpr size_t kCapacity = 32;  // "-2.2250738585072014E-308" is the longest, at 24.

  char chars_[kCapacity];
  size_t size_;
};

}  // namespace shufflelab::java
