#pragma once

// What java.lang.Character says of code points. Any value is accepted; one out of range is unassigned.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/java/common/utf.h"
#include "core/java/natives/text/run_table.h"

namespace shufflelab::java::unicode {

inline constexpr char32_t kMaxCodePoint = 0x10FFFF;

// The code point at `index`, which moves past it. A lone surrogate stands for itself.
template <class Units>
char32_t nextCodePoint(const Units& units, size_t& index) {
  char32_t c = units[index++];
  bool isPair = isHighSurrogate(c) && index < units.size() && isLowSurrogate(units[index]);
  return isPair ? combineSurrogates(c, units[index++]) : c;
}

// Each is one of Character's `is` methods. The order is that of tables/Generate.java.
enum class Property : uint8_t {
  LowerCase,
  UpperCase,
  TitleCase,
  Digit,
  Letter,
  LetterOrDigit,
  Whitespace,
  SpaceChar,
  Defined,
  IsoControl,
  Mirrored,
  IdentifierIgnorable,
  JavaIdentifierStart,
  JavaIdentifierPart,
  UnicodeIdentifierStart,
  UnicodeIdentifierPart,
  Alphabetic,
  Ideographic,
  Emoji,
  EmojiPresentation,
  EmojiModifier,
  EmojiModifierBase,
  EmojiComponent,
  ExtendedPictographic,
  DigitInSomeRadix,
};

// By Property, as they follow "is" in Character's methods.
inline constexpr std::string_view kPropertyNames[] = {"LowerCase",
                                                      "UpperCase",
                                                      "TitleCase",
                                                      "Digit",
                                                      "Letter",
                                                      "LetterOrDigit",
                                                      "Whitespace",
                                                      "SpaceChar",
                                                      "Defined",
                                                      "ISOControl",
                                                      "Mirrored",
                                                      "IdentifierIgnorable",
                                                      "JavaIdentifierStart",
                                                      "JavaIdentifierPart",
                                                      "UnicodeIdentifierStart",
                                                      "UnicodeIdentifierPart",
                                                      "Alphabetic",
                                                      "Ideographic",
                                                      "Emoji",
                                                      "EmojiPresentation",
                                                      "EmojiModifier",
                                                      "EmojiModifierBase",
                                                      "EmojiComponent",
                                                      "ExtendedPictographic"};

// By the number that Character.getType gives.
inline constexpr std::string_view kCategoryNames[] = {"Cn", "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Me", "Mc", "Nd", "Nl",
                                                      "No", "Zs", "Zl", "Zp", "Cc", "Cf", "",   "Co", "Cs", "Pd", "Ps",
                                                      "Pe", "Pc", "Po", "Sm", "Sc", "Sk", "So", "Pi", "Pf"};

// A code point's category and properties.
class Traits {
 public:
  explicit Traits(int32_t bits) : bits_(bits) {}

  [[nodiscard]] int32_t category() const { return bits_ & ((1 << kCategoryBits) - 1); }
  [[nodiscard]] std::string_view categoryName() const { return kCategoryNames[category()]; }
  [[nodiscard]] bool has(Property property) const {
    return (bits_ >> kCategoryBits >> static_cast<int>(property) & 1) != 0;
  }

 private:
  static constexpr int kCategoryBits = 5;
  int32_t bits_;
};

Traits traitsOf(char32_t c);
// Its values make Traits.
const RunTable& traitsTable();

char32_t toLower(char32_t c);
char32_t toUpper(char32_t c);
char32_t toTitle(char32_t c);
// Two characters are equal ignoring case when this gives the same for both.
inline char32_t foldCase(char32_t c) { return toLower(toUpper(c)); }
// All that toLower or toUpper changes.
std::span<const char32_t> changedByCase();

// As String's methods, for which the length may change and context matters.
std::u16string toLower(std::u16string_view text);
std::u16string toUpper(std::u16string_view text);

int32_t numericValue(char32_t c);
// -1 unless `c` is a digit in this radix.
int32_t digit(char32_t c, int32_t radix);

// A division of all code points into named parts.
struct Partition {
  const RunTable& indexes;
  std::span<const std::string_view> names;

  [[nodiscard]] std::string_view nameOf(char32_t c) const { return names[indexes[c]]; }
};

Partition scripts();
// Outside every block, the name is empty.
Partition blocks();

}  // namespace shufflelab::java::unicode
