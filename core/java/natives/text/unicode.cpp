#include "core/java/natives/text/unicode.h"

#include <array>

#include "core/java/common/utf.h"

namespace shufflelab::java::unicode {
namespace {

struct Expansion {
  char16_t from;
  char16_t to[4];  // Ends with 0.
};

#include "core/java/natives/text/tables/unicode.inc"

constexpr size_t kLatin1Size = 256;

// Latin-1 is looked up directly, so most programs never build a RunTable.
template <const auto& kPairs>
int32_t lookUp(char32_t c) {
  static constexpr auto kLatin1 = [] {
    std::array<int32_t, kLatin1Size> values{};
    for (size_t pair = 0, next = 0; next < kLatin1Size; pair += 2) {
      for (int32_t i = 0; i < kPairs[pair] && next < kLatin1Size; ++i) values[next++] = kPairs[pair + 1];
    }
    return values;
  }();
  return c < kLatin1Size ? kLatin1[c] : runTable<kPairs>()[c];
}

bool isCased(char32_t c) {
  Traits traits = traitsOf(c);
  return traits.has(Property::LowerCase) || traits.has(Property::UpperCase) || traits.has(Property::TitleCase);
}

// Whether the word around `index` has another cased letter in the direction of `step`.
bool wordHasCasedLetter(std::u16string_view text, size_t index, int step) {
  auto isLetterAt = [&](size_t at) { return at < text.size() && traitsOf(text[at]).has(Property::Letter); };
  for (size_t at = index + step; at < text.size(); at += step) {
    if (isCased(text[at])) return true;
    Traits traits = traitsOf(text[at]);
    std::string_view category = traits.categoryName();
    bool isPart = (traits.has(Property::Letter) && !traits.has(Property::Ideographic)) || category.starts_with('M') ||
                  category.starts_with('N') || category == "Cf";
    bool canJoin = category == "Pd" || category == "Pc" || std::u16string_view(u"\"'.").contains(text[at]);
    if (!isPart && !(canJoin && isLetterAt(at - 1) && isLetterAt(at + 1))) break;
  }
  return false;
}

}  // namespace

Traits traitsOf(char32_t c) { return Traits(lookUp<kProperties>(c)); }
const RunTable& traitsTable() { return runTable<kProperties>(); }

char32_t toLower(char32_t c) { return c + lookUp<kToLower>(c); }
char32_t toUpper(char32_t c) { return c + lookUp<kToUpper>(c); }
char32_t toTitle(char32_t c) { return toUpper(c) + lookUp<kUpperToTitle>(c); }

std::span<const char32_t> changedByCase() {
  static const std::vector<char32_t> changed = [] {
    std::vector<char32_t> all;
    for (const RunTable* table : {&runTable<kToLower>(), &runTable<kToUpper>()}) {
      for (RunTable::Run run : table->runs()) {
        for (char32_t c = run.begin; run.value != 0 && c < run.end; ++c) all.push_back(c);
      }
    }
    return all;
  }();
  return changed;
}

std::u16string toLower(std::u16string_view text) {
  std::u16string lower;
  lower.reserve(text.size());
  for (size_t next = 0; next < text.size();) {
    size_t index = next;
    char32_t c = nextCodePoint(text, next);
    if (c == u'İ') {
      lower += u"i\u0307";
    } else if (c == u'Σ' && wordHasCasedLetter(text, index, -1) && !wordHasCasedLetter(text, index, 1)) {
      lower += u'ς';
    } else {
      appendCodePoint(lower, toLower(c));
    }
  }
  return lower;
}

std::u16string toUpper(std::u16string_view text) {
  std::u16string upper;
  upper.reserve(text.size());
  for (size_t next = 0; next < text.size();) {
    char32_t c = nextCodePoint(text, next);
    const Expansion* expansion = std::ranges::lower_bound(kUpperExpansions, c, {}, &Expansion::from);
    if (expansion != std::end(kUpperExpansions) && char32_t{expansion->from} == c) {
      upper += expansion->to;
    } else {
      appendCodePoint(upper, toUpper(c));
    }
  }
  return upper;
}

int32_t numericValue(char32_t c) {
  if (c > kMaxCodePoint) return -1;
  // -1 and -2 are stored as they are, and values relative to the code point, so that 0 to 9 make one run.
  int32_t stored = lookUp<kNumericValues>(c);
  return stored == -1 || stored == -2 ? stored : stored + static_cast<int32_t>(c);
}

int32_t digit(char32_t c, int32_t radix) {
  if (radix < 2 || radix > 36 || !traitsOf(c).has(Property::DigitInSomeRadix)) return -1;
  int32_t value = numericValue(c);
  return value < radix ? value : -1;
}

Partition scripts() { return {runTable<kScripts>(), kScriptNames}; }
Partition blocks() { return {runTable<kBlocks>(), kBlockNames}; }

}  // namespace shufflelab::java::unicode
