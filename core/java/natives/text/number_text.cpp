#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

#include "core/java/common/decimal.h"
#include "core/java/common/number_text.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"

namespace shufflelab::java {
namespace {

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
