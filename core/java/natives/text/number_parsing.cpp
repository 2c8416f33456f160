#include <fast_float/fast_float.h>

#include <cmath>
#include <cstdlib>
#include <limits>
#include <memory>
#include <optional>

#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java {
namespace {

constexpr const char* kNumberFormatError = "java.lang.NumberFormatException";

[[noreturn]] void raiseForInput(Vm& vm, const std::string& input, int32_t radix = 10) {
  vm.raise(kNumberFormatError,
           "For input string: \"" + input + "\"" + (radix == 10 ? "" : " under radix " + std::to_string(radix)));
}

struct IntegerPrefix {
  int64_t value;
  int32_t length;
  bool hasDigits;
};

// Reads as far as the text is a number from -max - 1 to max.
IntegerPrefix readInteger(String& text, int32_t radix, int64_t max) {
  return withUnits(text, [&](auto units) {
    bool isNegative = !units.empty() && units[0] == '-';
    size_t start = isNegative || (!units.empty() && units[0] == '+') ? 1 : 0;
    uint64_t limit = static_cast<uint64_t>(max) + (isNegative ? 1 : 0);
    uint64_t magnitude = 0;
    size_t next = start;
    for (; next < units.size(); ++next) {
      auto digit = static_cast<uint32_t>(units[next] - '0');
      if (digit > 9) digit = unicode::digit(units[next], radix);
      // The division is skipped while no radix could overflow 64 bits.
      if (digit >= static_cast<uint32_t>(radix) || (magnitude >> 57 != 0 && magnitude > limit / radix)) break;
      uint64_t longer = magnitude * radix + digit;
      if (longer > limit) break;
      magnitude = longer;
    }
    return IntegerPrefix{static_cast<int64_t>(isNegative ? -magnitude : magnitude), static_cast<int32_t>(next),
                         next > start};
  });
}

[[gnu::noinline]] int64_t parseInteger(Vm& vm, String* text, int32_t radix, int64_t max) {
  if (text == nullptr) vm.raise(kNumberFormatError, "Cannot parse null string");
  if (radix < 2 || radix > 36) {
    vm.raise(kNumberFormatError,
             "radix " + std::to_string(radix) +
                 (radix < 2 ? " less than Character.MIN_RADIX" : " greater than Character.MAX_RADIX"));
  }
  IntegerPrefix prefix = readInteger(*text, radix, max);
  if (!prefix.hasDigits || prefix.length != text->length) raiseForInput(vm, text->toUtf8(), radix);
  return prefix.value;
}

// Nine ASCII digits cannot overflow, and most numbers have no more.
template <class Integer>
Integer parseDecimal(Vm& vm, String* text) {
  constexpr int32_t kMostSafeDigits = 9;
  if (text != nullptr && !text->wide && text->length > 0 && text->length <= kMostSafeDigits) {
    const auto units = text->latin1();
    const bool isNegative = units[0] == '-' && units.size() > 1;
    int32_t value = 0;
    bool isPlain = true;
    for (const uint8_t unit : units.subspan(isNegative ? 1 : 0)) {
      isPlain &= static_cast<uint8_t>(unit - '0') <= 9;
      value = value * 10 + (unit - '0');
    }
    if (isPlain) return isNegative ? -value : value;
  }
  return static_cast<Integer>(parseInteger(vm, text, 10, std::numeric_limits<Integer>::max()));
}

std::string_view withoutSign(std::string_view text) {
  return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

template <class Float>
std::optional<Float> readMagnitude(std::string_view text) {
  if (text == "NaN") return std::numeric_limits<Float>::quiet_NaN();
  if (text == "Infinity") return std::numeric_limits<Float>::infinity();
  if (!text.empty() && ((text.back() | ' ') == 'f' || (text.back() | ' ') == 'd')) text.remove_suffix(1);
  // The libraries accept more, such as "inf" and a second sign.
  if (text.empty() || (text[0] != '.' && (text[0] < '0' || text[0] > '9'))) return std::nullopt;

  Float value = 0;
  if (text.starts_with("0x") || text.starts_with("0X")) {
    std::string terminated(text);
    char* end = nullptr;
    value =
        std::is_same_v<Float, float> ? std::strtof(terminated.c_str(), &end) : std::strtod(terminated.c_str(), &end);
    bool hasExponent = text.find_first_of("pP") != std::string_view::npos;
    return hasExponent && end == terminated.data() + terminated.size() ? std::optional(value) : std::nullopt;
  }
  const char* end = std::to_address(text.end());
  return fast_float::from_chars(std::to_address(text.begin()), end, value).ptr == end ? std::optional(value)
                                                                                      : std::nullopt;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && static_cast<uint8_t>(text.front()) <= ' ') text.remove_prefix(1);
  while (!text.empty() && static_cast<uint8_t>(text.back()) <= ' ') text.remove_suffix(1);
  return text;
}

template <class Float>
Float parseFloat(Vm& vm, String* text) {
  if (text == nullptr) {
    vm.raise("java.lang.NullPointerException", R"-(Cannot invoke "String.trim()" because "in" is null)-");
  }
  if (!text->wide) {
    std::string_view number = trimmed(viewOf(text->latin1()));
    if (auto magnitude = readMagnitude<Float>(withoutSign(number))) {
      return number.starts_with('-') && !std::isnan(*magnitude) ? -*magnitude : *magnitude;
    }
  }
  std::string input(trimmed(text->toUtf8()));
  if (input.empty()) vm.raise(kNumberFormatError, "empty String");
  std::string_view digits = withoutSign(input);
  if (std::ranges::count(digits.substr(0, digits.find_first_not_of("0123456789.")), '.') > 1) {
    vm.raise(kNumberFormatError, "multiple points");
  }
  raiseForInput(vm, input);
}

}  // namespace

void addNumberParsingNatives(Natives& natives) {
  natives.add("java.lang.Integer.parseInt", [](Vm& vm, String* text) { return parseDecimal<int32_t>(vm, text); });
  natives.add("java.lang.Long.parseLong", [](Vm& vm, String* text) { return parseDecimal<int64_t>(vm, text); });
  natives.add("java.lang.Integers.parse",
              [](Vm& vm, String* text, int32_t radix, int64_t max) { return parseInteger(vm, text, radix, max); });
  natives.add("java.lang.Integers.validLength",
              [](Vm&, String& text, int32_t radix, int64_t max) { return readInteger(text, radix, max).length; });
  natives.add("java.lang.Float.parseFloat", [](Vm& vm, String* text) { return parseFloat<float>(vm, text); });
  natives.add("java.lang.Double.parseDouble", [](Vm& vm, String* text) { return parseFloat<double>(vm, text); });
}

}  // namespace shufflelab::java
