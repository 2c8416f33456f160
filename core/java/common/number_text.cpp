#include "core/java/common/number_text.h"

#include <charconv>
#include <cmath>

#include "core/java/common/decimal.h"

namespace shufflelab::java {
namespace {

template <class Float>
char* writeFloat(char* out, char* limit, Float value) {
  if (std::isnan(value)) return std::ranges::copy(std::string_view("NaN"), out).out;
  if (std::signbit(value)) *out++ = '-';
  if (std::isinf(value)) return std::ranges::copy(std::string_view("Infinity"), out).out;

  Decimal decimal(std::abs(value));
  bool isPlain = decimal.exponent() >= -3 && decimal.exponent() < 7;
  int32_t shown = isPlain ? decimal.exponent() : 0;
  out = decimal.write(out, shown, std::max(decimal.count() - 1 - shown, 1));
  if (isPlain) return out;
  *out++ = 'E';
  return std::to_chars(out, limit, decimal.exponent()).ptr;
}

}  // namespace

NumberText::NumberText(int32_t value) { size_ = std::to_chars(chars_, std::end(chars_), value).ptr - chars_; }
NumberText::NumberText(int64_t value) { size_ = std::to_chars(chars_, std::end(chars_), value).ptr - chars_; }
NumberText::NumberText(float value) { size_ = writeFloat(chars_, std::end(chars_), value) - chars_; }
NumberText::NumberText(double value) { size_ = writeFloat(chars_, std::end(chars_), value) - chars_; }

}  // namespace shufflelab::java
