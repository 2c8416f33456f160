#pragma once

// Source text as Java reads it: code points, in which a Unicode escape stands for the character that it names.

#include <cstdint>
#include <string>
#include <string_view>

namespace shufflelab::java::syntax {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Values beyond Unicode, for what is not a character.
inline constexpr char32_t kEndOfText = 0x110000;
inline constexpr char32_t kBadEncoding = 0x110001;
inline constexpr char32_t kBadUnicodeEscape = 0x110002;

constexpr char32_t orReplacement(char32_t c) { return c < kEndOfText ? c : U'\uFFFD'; }

struct SourceCharacter {
  char32_t value;
  uint32_t end;  // The offset of the next character.
};

SourceCharacter decodeCharacterAt(std::string_view text, uint32_t offset);

inline SourceCharacter characterAt(std::string_view text, uint32_t offset) {
  if (offset >= text.size()) return {kEndOfText, offset};
  const auto byte = static_cast<uint8_t>(text[offset]);
  if (byte < 0x80 && byte != '\\') return {byte, offset + 1};
  return decodeCharacterAt(text, offset);
}

// `text` as UTF-8 without its Unicode escapes.
std::string withoutEscapes(std::string_view text);

constexpr bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool isLineEnd(char32_t c) { return c == '\n' || c == '\r'; }
constexpr bool isBlank(char32_t c) { return c == ' ' || c == '\t' || c == '\f'; }
constexpr bool isAsciiNamePart(char32_t c) {
  return ((c | 0x20U) >= 'a' && (c | 0x20U) <= 'z') || isDigit(c) || c == '_' || c == '$';
}

// 0 to 15, or kNotADigit.
inline constexpr unsigned kNotADigit = 16;
constexpr unsigned hexValueOf(char32_t c) {
  if (isDigit(c)) return c - '0';
  return (c | 0x20U) >= 'a' && (c | 0x20U) <= 'f' ? (c | 0x20U) - 'a' + 10 : kNotADigit;
}

// Beyond ASCII this goes by Unicode block, so it also admits the few symbols that lie among a script's letters.
bool isNamePart(char32_t c);
// Spaces that Java does not take for white space, such as the no-break space.
bool isForeignSpace(char32_t c);
bool isZeroWidth(char32_t c);
// The ASCII punctuation that a word processor or an input method wrote as `c`, or 0.
char asciiLookAlikeOf(char32_t c);

}  // namespace shufflelab::java::syntax
