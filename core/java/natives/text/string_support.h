#pragma once

// For natives that read and make strings. Text is a span of uint8_t (Latin-1) or of char16_t.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include "core/bytes/short_runs.h"
#include "core/java/vm/vm.h"

namespace shufflelab::java {

inline constexpr const char* kIndexError = "java.lang.IndexOutOfBoundsException";
inline constexpr const char* kStringIndexError = "java.lang.StringIndexOutOfBoundsException";

// These raise `error` with Java's message.
void checkIndex(Vm& vm, int32_t index, int32_t length, const char* error = kStringIndexError);
void checkRange(Vm& vm, int32_t begin, int32_t end, int32_t length, const char* error = kStringIndexError);
void checkCount(Vm& vm, int32_t offset, int32_t count, int32_t length, const char* error = kStringIndexError);
// Raises OutOfMemoryError if no string can be this long.
int32_t checkLength(Vm& vm, int64_t length);

template <class Visitor>
auto withUnits(String& text, Visitor visitor) {
  return text.wide ? visitor(text.utf16()) : visitor(text.latin1());
}

template <class Visitor>
auto withUnits(String& first, String& second, Visitor visitor) {
  return withUnits(first, [&](auto a) { return withUnits(second, [&](auto b) { return visitor(a, b); }); });
}

inline std::u16string_view viewOf(std::span<const char16_t> units) { return {units.data(), units.size()}; }
inline std::string_view viewOf(std::span<const uint8_t> units) {
  return {reinterpret_cast<const char*>(units.data()), units.size()};
}

std::u16string utf16Of(String& text);
void appendTo(std::u16string& out, String& text, int32_t begin, int32_t end);
int32_t hashOf(String& text);

inline bool haveSameText(String& a, String& b) {
  const auto bytesOf = [](String& text) {
    return std::span(text.latin1().data(), static_cast<size_t>(text.length) << (text.wide ? 1 : 0));
  };
  return &a == &b || (a.wide == b.wide && sameBytes(bytesOf(a), bytesOf(b)));
}

// The literal "", as programs that compare with == expect from substring, trim and split.
String* emptyString(Vm& vm);
String* newAsciiString(Vm& vm, std::string_view ascii);
// Requires a valid range. All of `text` is `text` itself.
String* substring(Vm& vm, String& text, int32_t begin, int32_t end);

// `text` is all of a String's.
int32_t findLatin1(std::span<const uint8_t> text, std::span<const uint8_t> part, int32_t from);

// As String.indexOf and lastIndexOf: `from` may be anything, and -1 means not found.
template <class Text, class Part>
int32_t indexOf(Text text, Part part, int32_t from) {
  size_t start = std::min<size_t>(std::max(from, 0), text.size());
  if constexpr (sizeof(text[0]) + sizeof(part[0]) == 2) {
    return findLatin1(text, part, static_cast<int32_t>(start));
  } else if constexpr (sizeof(text[0]) == sizeof(part[0])) {
    return static_cast<int32_t>(viewOf(text).find(viewOf(part), start));
  } else {
    auto found = std::search(text.begin() + start, text.end(), part.begin(), part.end());
    return found == text.end() && !part.empty() ? -1 : static_cast<int32_t>(found - text.begin());
  }
}

template <class Text, class Part>
int32_t lastIndexOf(Text text, Part part, int32_t from) {
  int32_t index = std::min(from, static_cast<int32_t>(text.size() - part.size()));
  while (index >= 0 && !std::equal(part.begin(), part.end(), text.begin() + index)) --index;
  return std::max(index, -1);
}

}  // namespace shufflelab::java
