// Unicode's normalization forms.

#include <map>

#include "core/java/common/utf.h"
#include "core/java/natives/text/run_table.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java {
namespace {

#include "core/java/natives/text/tables/normalization.inc"

// Each record of kDecompositions is a Kind, a character, its full decomposition and 0, in UTF-16.
enum class Kind : uint8_t { Composing = 1, Canonical, Compatibility };

// Hangul syllables are computed, since they are too many to list.
constexpr char32_t kFirstSyllable = 0xAC00;
constexpr char32_t kFirstLead = 0x1100;
constexpr char32_t kFirstVowel = 0x1161;
constexpr char32_t kNoTail = 0x11A7;
constexpr char32_t kLeads = 19;
constexpr char32_t kVowels = 21;
constexpr char32_t kTails = 28;

// 0 for a character that is never reordered.
int32_t rankOf(char32_t c) { return runTable<kMarkRanks>()[c]; }

class Normalizer {
 public:
  Normalizer() {
    std::span<const char16_t> records(kDecompositions);
    for (size_t next = 0; next < records.size(); ++next) {
      auto kind = static_cast<Kind>(records[next++]);
      char32_t c = unicode::nextCodePoint(records, next);
      std::u32string parts;
      while (records[next] != 0) parts += unicode::nextCodePoint(records, next);
      if (kind == Kind::Composing) composed_[parts] = c;
      (kind == Kind::Compatibility ? compatible_ : canonical_)[c] = std::move(parts);
    }
  }

  [[nodiscard]] std::u32string decompose(String& text, bool usesCompatibility) const {
    std::u32string parts;
    withUnits(text, [&](auto units) {
      for (size_t next = 0; next < units.size();) {
        parts += partsOf(unicode::nextCodePoint(units, next), usesCompatibility);
      }
    });
    for (auto end = parts.begin(); end != parts.end();) {
      auto begin = std::find_if(end, parts.end(), rankOf);
      end = std::find_if_not(begin, parts.end(), rankOf);
      std::ranges::stable_sort(begin, end, {}, rankOf);
    }
    return parts;
  }

  [[nodiscard]] std::u32string compose(const std::u32string& parts) const {
    std::u32string text;
    size_t base = std::u32string::npos;
    for (char32_t c : parts) {
      bool reachesBase = base != std::u32string::npos && (base + 1 == text.size() || rankOf(text.back()) < rankOf(c));
      if (char32_t joined = reachesBase ? join(text[base], c) : 0) {
        text[base] = joined;
      } else {
        if (rankOf(c) == 0) base = text.size();
        text += c;
      }
    }
    return text;
  }

 private:
  [[nodiscard]] std::u32string partsOf(char32_t c, bool usesCompatibility) const {
    if (char32_t index = c - kFirstSyllable; index < kLeads * kVowels * kTails) {
      std::u32string parts{kFirstLead + index / kTails / kVowels, kFirstVowel + index / kTails % kVowels};
      if (index % kTails != 0) parts += static_cast<char32_t>(kNoTail + index % kTails);
      return parts;
    }
    if (usesCompatibility && compatible_.contains(c)) return compatible_.at(c);
    return canonical_.contains(c) ? canonical_.at(c) : std::u32string(1, c);
  }

  // 0 if the two do not make one character.
  [[nodiscard]] char32_t join(char32_t base, char32_t next) const {
    std::u32string parts = partsOf(base, false) + next;
    if (parts[0] - kFirstLead < kLeads && parts[1] - kFirstVowel < kVowels) {
      if (parts.size() == 2) return kFirstSyllable + ((base - kFirstLead) * kVowels + next - kFirstVowel) * kTails;
      return parts.size() == 3 && next - kNoTail - 1 < kTails - 1 ? base + next - kNoTail : 0;
    }
    auto found = composed_.find(parts);
    return found == composed_.end() ? 0 : found->second;
  }

  std::map<char32_t, std::u32string> canonical_;
  std::map<char32_t, std::u32string> compatible_;
  std::map<std::u32string, char32_t> composed_;
};

constexpr int64_t kStepsPerCharacter = 50;

}  // namespace

void addNormalizerNatives(Natives& natives) {
  natives.add("java.text.Normalizer.convert", [](Vm& vm, String& text, bool usesCompatibility, bool composes) {
    if (!text.wide && isAscii(viewOf(text.latin1()))) return &text;
    static const Normalizer normalizer;
    vm.charge(text.length * kStepsPerCharacter);
    std::u32string parts = normalizer.decompose(text, usesCompatibility);
    std::u16string result;
    for (char32_t c : composes ? normalizer.compose(parts) : parts) appendCodePoint(result, c);
    return vm.newString(result);
  });
}

}  // namespace shufflelab::java
