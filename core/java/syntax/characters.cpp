#include "core/java/syntax/characters.h"

#include <algorithm>
#include <array>

#include "core/java/common/utf.h"

namespace shufflelab::java::syntax {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

constexpr auto kPunctuationAndSymbols = std::to_array<Range>({
    {0x80, 0xA1},     {0xA6, 0xA9},     {0xAB, 0xB4},     {0xB6, 0xB9},       {0xBB, 0xBF},     {0xD7, 0xD7},
    {0xF7, 0xF7},     {0x2000, 0x203E}, {0x2041, 0x2070}, {0x2190, 0x2BFF},   {0x2E00, 0x3004}, {0x3008, 0x3020},
    {0xE000, 0xF8FF}, {0xFE10, 0xFE1F}, {0xFE30, 0xFE6F}, {0xFEFF, 0xFF0F},   {0xFF1A, 0xFF20}, {0xFF3B, 0xFF3E},
    {0xFF40, 0xFF40}, {0xFF5B, 0xFF65}, {0xFFE8, 0xFFFF}, {0x1F000, 0x1FAFF},
});

// In `\\u0041` the second backslash is itself escaped.
bool startsUnicodeEscape(std::string_view text, uint32_t offset) {
  if (!text.substr(offset).starts_with("\\u")) return false;
  uint32_t first = offset;
  while (first > 0 && text[first - 1] == '\\') --first;
  return (offset - first) % 2 == 0;
}

SourceCharacter decodeUnicodeEscape(std::string_view text, uint32_t offset) {
  ++offset;
  while (offset < text.size() && text[offset] == 'u') ++offset;
  char32_t value = 0;
  for (int i = 0; i < 4; ++i, ++offset) {
    const unsigned digit = offset < text.size() ? hexValueOf(text[offset]) : kNotADigit;
    if (digit == kNotADigit) return {kBadUnicodeEscape, offset};
    value = (value << 4) | digit;
  }
  return {value, offset};
}

}  // namespace

SourceCharacter decodeCharacterAt(std::string_view text, uint32_t offset) {
  if (startsUnicodeEscape(text, offset)) return decodeUnicodeEscape(text, offset);
  const DecodedCharacter decoded = decodeFirst(text.substr(offset));
  return {decoded.malformed ? kBadEncoding : decoded.codePoint, offset + decoded.length};
}

std::string withoutEscapes(std::string_view text) {
  std::u16string units;
  for (auto c = characterAt(text, 0); c.value != kEndOfText; c = characterAt(text, c.end)) {
    appendCodePoint(units, orReplacement(c.value));
  }
  return toUtf8(units);
}

bool isNamePart(char32_t c) {
  if (c < 0x80) return isAsciiNamePart(c);
  return c < kEndOfText &&
         std::ranges::none_of(kPunctuationAndSymbols, [c](Range range) { return c >= range.first && c <= range.last; });
}

bool isForeignSpace(char32_t c) {
  return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000;
}

bool isZeroWidth(char32_t c) { return (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xFEFF; }

char asciiLookAlikeOf(char32_t c) {
  constexpr char32_t kFullWidthShift = U'！' - U'!';
  if (c >= U'！' && c <= U'～') return static_cast<char>(c - kFullWidthShift);
  switch (c) {
    case U'“':
    case U'”':
    case U'″': return '"';
    case U'‘':
    case U'’': return '\'';
    case U'–':
    case U'—':
    case U'−': return '-';
    case U'×': return '*';
    case U'。': return '.';
    case U'、': return ',';
    case U'【': return '[';
    case U'】': return ']';
    case U'《': return '<';
    case U'》': return '>';
    default: return 0;
  }
}

}  // namespace shufflelab::java::syntax
