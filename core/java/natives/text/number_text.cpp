#include "core/java/natives/text/number_text.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <limits>

#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"

namespace shufflelab::java {
namespace {

// The digits that Java picks for a finite value that is not negative: d.ddd times ten to the `exponent`.
class Decimal {
 public:
  template <class Float>
  explicit Decimal(Float value) {
    char text[32];
    char* end = std::to_chars(text, std::end(text), value, std::chars_format::scientific).ptr;
    // Java always has room for two digits and picks the nearest two, which shows only in the coarsest values.
    if (text[1] == 'e' && std::fpclassify(value) == FP_SUBNORMAL) {
      end = text + std::snprintf(text, sizeof text, "%.1e", static_cast<double>(value));
    }
    const char* next = text;
    for (; *next != 'e'; ++next) {
      if (*next != '.') digits_[count_++] = *next;
    }
    std::from_chars(next + (next[1] == '+' ? 2 : 1), end, exponent_);
  }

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
  char digits_[std::numeric_limits<double>::max_digits10];
  int32_t count_ = 0;
  int32_t exponent_ = 0;
};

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

String* writeRounded(Vm& vm, const Decimal& decimal, int32_t exponent, int32_t fractionDigits) {
  int64_t length = std::max(exponent, 0) + 1 + (fractionDigits > 0 ? int64_t{fractionDigits} + 1 : 0);
  String* text = vm.allocateString(checkLength(vm, length), false);
  decimal.write(text->latin1().data(), exponent, std::max(fractionDigits, 0));
  return text;
}

Decimal magnitudeOf(double value) { return Decimal(std::isfinite(value) ? std::abs(value) : 0.0); }

std::string unsignedText(uint64_t value, int32_t radix) {
  char text[std::numeric_limits<uint64_t>::digits];
  return {text, std::to_chars(text, std::end(text), value, radix < 2 || radix > 36 ? 10 : radix).ptr};
}

template <class Bits, class Float>
std::string hexText(Float value) {
  if (!std::isfinite(value)) return std::string(NumberText(value).view());
  constexpr int kFractionBits = std::numeric_limits<Float>::digits - 1;
  constexpr int kHexDigits = (kFractionBits + 3) / 4;
  uint64_t fraction = std::bit_cast<Bits>(value) & ((uint64_t{1} << kFractionBits) - 1);
  // A leading 1 keeps the fraction's leading zeros.
  std::string digits = unsignedText((fraction | uint64_t{1} << kFractionBits) << (kHexDigits * 4 - kFractionBits), 16);
  digits = digits.substr(1, std::max<size_t>(digits.find_last_not_of('0'), 1));
  int exponent = value == 0 ? 0 : std::max(std::ilogb(value), std::numeric_limits<Float>::min_exponent - 1);
  return std::string(std::signbit(value) ? "-" : "") + (std::isnormal(value) ? "0x1." : "0x0.") + digits + "p" +
         std::to_string(exponent);
}

template <class Number>
void addValueOf(Natives& natives, const std::string& type) {
  natives.add("java.lang.String.valueOf(" + type + ")",
              [](Vm& vm, Number value) { return newAsciiString(vm, NumberText(value).view()); });
}

}  // namespace

NumberText::NumberText(int32_t value) { size_ = std::to_chars(chars_, std::end(chars_), value).ptr - chars_; }
NumberText::NumberText(int64_t value) { size_ = std::to_chars(chars_, std::end(chars_), value).ptr - chars_; }
NumberText::NumberText(float value) { size_ = writeFloat(chars_, std::end(chars_), value) - chars_; }
NumberText::NumberText(double value) { size_ = writeFloat(chars_, std::end(chars_), value) - chars_; }

void addNumberTextNatives(Natives& natives) {
  addValueOf<int32_t>(natives, "int");
  addValueOf<int64_t>(natives, "long");
  addValueOf<float>(natives, "float");
  addValueOf<double>(natives, "double");
  natives.add("java.lang.Integers.toUnsignedString",
              [](Vm& vm, int64_t value, int32_t radix) { return newAsciiString(vm, unsignedText(value, radix)); });
  natives.add("java.lang.Float.toHexString",
              [](Vm& vm, float value) { return newAsciiString(vm, hexText<uint32_t>(value)); });
  natives.add("java.lang.Double.toHexString",
              [](Vm& vm, double value) { return newAsciiString(vm, hexText<uint64_t>(value)); });

  natives.add("shufflelab.text.FloatFormat.fixed", [](Vm& vm, double value, int32_t fractionDigits) {
    Decimal decimal = magnitudeOf(value);
    decimal.round(int64_t{decimal.exponent()} + 1 + fractionDigits);
    return writeRounded(vm, decimal, decimal.exponent(), fractionDigits);
  });
  natives.add("shufflelab.text.FloatFormat.mantissa", [](Vm& vm, double value, int32_t fractionDigits) {
    Decimal decimal = magnitudeOf(value);
    decimal.round(int64_t{fractionDigits} + 1);
    return writeRounded(vm, decimal, 0, fractionDigits);
  });
  natives.add("shufflelab.text.FloatFormat.exponent", [](Vm&, double value, int32_t fractionDigits) {
    Decimal decimal = magnitudeOf(value);
    decimal.round(int64_t{fractionDigits} + 1);
    return decimal.exponent();
  });
}

}  // namespace shufflelab::java
