#include "core/java/syntax/token.h"

#include <array>
#include <utility>

namespace shufflelab::java::syntax {
namespace {

using enum TokenKind;

// clang-format off
constexpr auto kSpellings = std::to_array<std::string_view>({
  "", "", "", "", "", "", "",

  "boolean", "byte", "short", "char", "int", "long", "float", "double", "void",
  "abstract", "assert", "break", "case", "catch", "class", "const", "continue", "default", "do", "else", "enum",
  "extends", "false", "final", "finally", "for", "goto", "if", "implements", "import", "instanceof", "interface",
  "native", "new", "null", "package", "private", "protected", "public", "return", "static", "strictfp", "super",
  "switch", "synchronized", "this", "throw", "throws", "transient", "true", "try", "_", "volatile", "while",

  "(", ")", "{", "}", "[", "]", ";", ",", ".", "@", "?", ":", "=", "<", ">", "!", "~", "+", "-", "*", "/", "%", "&",
  "|", "^",

  "...", "::", "->", "==", "!=", "<=", "<<", "&&", "||", "++", "--",
});
// clang-format on
static_assert(kSpellings.size() == std::to_underlying(MinusMinus) + 1);

constexpr uint8_t hashOf(std::string_view word) {
  return static_cast<uint8_t>((word.front() * 7U) + (word.back() * 29U) + (word.size() * 53U));
}

// An open-addressed table in which End marks a free slot.
constexpr auto kKeywords = [] {
  std::array<TokenKind, 256> table{};
  for (auto kind = std::to_underlying(Boolean); isKeyword(TokenKind{kind}); ++kind) {
    uint8_t slot = hashOf(kSpellings[kind]);
    while (table[slot] != End) ++slot;
    table[slot] = TokenKind{kind};
  }
  return table;
}();

constexpr auto kSingleCharacters = [] {
  std::array<TokenKind, 128> table{};
  table.fill(Invalid);
  for (auto kind = std::to_underlying(LeftParen); kSpellings[kind].size() == 1; ++kind) {
    table[kSpellings[kind][0]] = TokenKind{kind};
  }
  return table;
}();

}  // namespace

std::string_view spellingOf(TokenKind kind) { return kSpellings[std::to_underlying(kind)]; }

TokenKind kindOfWord(std::string_view word) {
  for (uint8_t slot = hashOf(word); kKeywords[slot] != End; ++slot) {
    if (spellingOf(kKeywords[slot]) == word) return kKeywords[slot];
  }
  return Identifier;
}

TokenKind kindOfPunctuation(char32_t only) {
  return only < kSingleCharacters.size() ? kSingleCharacters[only] : Invalid;
}

TokenKind kindOfPunctuation(char32_t first, char32_t second) {
  if (kindOfPunctuation(first) < Colon || kindOfPunctuation(second) < Colon) return Invalid;
  for (size_t kind = std::to_underlying(ColonColon); kind < kSpellings.size(); ++kind) {
    const std::string_view spelling = kSpellings[kind];
    if (static_cast<char32_t>(spelling[0]) == first && static_cast<char32_t>(spelling[1]) == second) {
      return static_cast<TokenKind>(kind);
    }
  }
  return Invalid;
}

}  // namespace shufflelab::java::syntax
