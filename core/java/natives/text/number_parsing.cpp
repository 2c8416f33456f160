#include <fast_float/fast_float.h>

#include <cmath>
#include <cstdlib>
#include <limits>
#include <memory>
#include <optional>

#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"
#include "core/java/vm/throwables.h"

namespace shufflelab::java {
namespace {

constexpr int64_t kNoInteger = std::numeric_limits<int64_t>::min();

// Java throws these, which is many times faster than a native's throwing. Dirty input may have one in every line.
Object* formatError(Vm& vm, const std::string& message) {
  return vm.state<Throwables>().make("java.lang.NumberFormatException", vm.newString(message));
}

Object* errorForInput(Vm& vm, const std::string& input, int32_t radix = 10) {
  return formatError(
      vm, "For input string: \"" + input + "\"" + (radix == 10 ? "" : " under radix " + std::to_string(radix)));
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

std::optional<int64_t> readWhole(String* text, int32_t radix, int64_t max) {
  if (text == nullptr || radix < 2 || radix > 36) return std::nullopt;
  const IntegerPrefix prefix = readInteger(*text, radix, max);
  return prefix.hasDigits && prefix.length == text->length ? std::optional(prefix.value) : std::nullopt;
}

Object* integerError(Vm& vm, String* text, int32_t radix, int64_t max) {
  if (readWhole(text, radix, max)) return nullptr;
  if (text == nullptr) return formatError(vm, "Cannot parse null string");
  if (radix >= 2 && radix <= 36) return errorForInput(vm, text->toUtf8(), radix);
  return formatError(vm, "radix " + std::to_string(radix) +
                             (radix < 2 ? " less than Character.MIN_RADIX" : " greater than Character.MAX_RADIX"));
}

// Nine ASCII digits cannot overflow, and most numbers have no more.
int64_t readShortDecimal(String* text) {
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
  return kNoInteger;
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
std::optional<Float> readReal(String* text) {
  if (text == nullptr || text->wide) return std::nullopt;
  const std::string_view number = trimmed(viewOf(text->latin1()));
  return readMagnitude<Float>(withoutSign(number)).transform([&](Float magnitude) {
    return number.starts_with('-') && !std::isnan(magnitude) ? -magnitude : magnitude;
  });
}

Object* realError(Vm& vm, String* text) {
  if (readReal<double>(text)) return nullptr;
  if (text == nullptr) {
    vm.raise("java.lang.NullPointerException", R"-(Cannot invoke "String.trim()" because "in" is null)-");
  }
  std::string input(trimmed(text->toUtf8()));
  if (input.empty()) return formatError(vm, "empty String");
  std::string_view digits = withoutSign(input);
  const bool hasMultiplePoints = std::ranges::count(digits.substr(0, digits.find_first_not_of("0123456789.")), '.') > 1;
  return hasMultiplePoints ? formatError(vm, "multiple points") : errorForInput(vm, input);
}

}  // namespace

void addNumberParsingNatives(Natives& natives) {
  natives.add("java.lang.Integers.readShortDecimal", [](Vm&, String* text) { return readShortDecimal(text); });
  natives.add("java.lang.Integers.read", [](Vm&, String* text, int32_t radix, int64_t max) {
    return readWhole(text, radix, max).value_or(kNoInteger);
  });
  natives.add("java.lang.Integers.errorIn",
              [](Vm& vm, String* text, int32_t radix, int64_t max) { return integerError(vm, text, radix, max); });
  natives.add("java.lang.Integers.validLength",
              [](Vm&, String& text, int32_t radix, int64_t max) { return readInteger(text, radix, max).length; });
  natives.add("java.lang.Float.read", [](Vm&, String* text) { return readReal<float>(text).value_or(NAN); });
  natives.add("java.lang.Double.read", [](Vm&, String* text) { return readReal<double>(text).value_or(NAN); });
  natives.add("java.lang.Double.errorIn", [](Vm& vm, String* text) { return realError(vm, text); });
}

}  // namespace shufflelab::java
