#pragma once

// Conversions between UTF-8 and Java's UTF-16, which treat malformed input exactly as Java does.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace shufflelab::java {

inline constexpr char16_t kReplacementCharacter = 0xFFFD;

constexpr bool isHighSurrogate(char32_t c) { return c >= 0xD800 && c <= 0xDBFF; }
constexpr bool isLowSurrogate(char32_t c) { return c >= 0xDC00 && c <= 0xDFFF; }
constexpr bool isSurrogate(char32_t c) { return isHighSurrogate(c) || isLowSurrogate(c); }
constexpr char32_t combineSurrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

[[nodiscard]] bool isAscii(std::string_view bytes);
[[nodiscard]] bool isAscii(std::u16string_view text);

struct DecodedCharacter {
  char32_t codePoint;  // kReplacementCharacter when malformed.
  uint8_t length;      // In bytes, at least 1.
  bool malformed;
};

// The character that `bytes`, which must not be empty, starts with.
[[nodiscard]] DecodedCharacter decodeFirst(std::string_view bytes);

// As `new String(bytes, UTF_8)`. The first form needs room for bytes.size() units, and returns how many it wrote.
size_t decodeUtf8(std::string_view bytes, char16_t* out);
[[nodiscard]] std::u16string toUtf16(std::string_view bytes);

// As `text.getBytes(UTF_8)`: a lone surrogate becomes '?'. The first form needs room for kMaxUtf8BytesPerUnit times
// text.size() bytes, and returns how many it wrote.
inline constexpr size_t kMaxUtf8BytesPerUnit = 3;
size_t encodeUtf8(std::u16string_view text, char* out);
[[nodiscard]] std::string toUtf8(std::u16string_view text);

void appendCodePoint(std::u16string& text, char32_t codePoint);

}  // namespace shufflelab::java
