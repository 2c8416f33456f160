#include "core/java/natives/regex/named_sets.h"

#include <algorithm>
#include <string>

#include "core/java/natives/regex/syntax.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java::regex {
namespace {

using namespace std::string_view_literals;
using unicode::Property;
using unicode::Traits;
using MaybeSet = std::optional<CodePointSet>;

// `ends` is the first and last character of each range.
CodePointSet fromRanges(std::u32string_view ends) {
  CodePointSet set;
  for (size_t i = 0; i < ends.size(); i += 2) set.add(ends[i], ends[i + 1]);
  return set;
}

CodePointSet unionOf(std::initializer_list<CodePointSet> parts) {
  CodePointSet set;
  for (const CodePointSet& part : parts) set.add(part);
  return set;
}

template <class Test>
CodePointSet fromRuns(const RunTable& table, Test test) {
  CodePointSet set;
  for (RunTable::Run run : table.runs()) {
    if (test(run.value)) set.add(run.begin, run.end - 1);
  }
  return set;
}

// A one-letter name stands for all the categories that start with it.
CodePointSet categories(std::initializer_list<std::string_view> names) {
  return fromRuns(unicode::traitsTable(), [&](int32_t bits) {
    return std::ranges::any_of(names, [&](auto name) { return Traits(bits).categoryName().starts_with(name); });
  });
}

CodePointSet having(Property property, bool ignoresCase = false) {
  if (ignoresCase && property <= Property::TitleCase) {
    return unionOf({having(Property::LowerCase), having(Property::UpperCase), having(Property::TitleCase)});
  }
  return fromRuns(unicode::traitsTable(), [&](int32_t bits) { return Traits(bits).has(property); });
}

// Unicode's names are matched whatever their case, blanks, hyphens and underscores.
std::string loose(std::string_view name) {
  std::string key;
  for (char c : name) {
    if (!" -_"sv.contains(c)) key += static_cast<char>(unicode::toLower(static_cast<uint8_t>(c)));
  }
  return key;
}

MaybeSet partOf(const unicode::Partition& partition, std::string_view name) {
  auto found = std::ranges::find(partition.names, loose(name), loose);
  if (name.empty() || found == partition.names.end()) return std::nullopt;
  return fromRuns(partition.indexes, [&](int32_t index) { return index == found - partition.names.begin(); });
}

MaybeSet asciiClass(std::string_view name, bool ignoresCase) {
  static constexpr std::pair<std::string_view, std::u32string_view> kClasses[] = {
      {"Lower", U"az"},       {"Upper", U"AZ"},       {"Alpha", U"AZaz"},        {"Digit", U"09"},
      {"Alnum", U"09AZaz"},   {"Punct", U"!/:@[`{~"}, {"Graph", U"!~"},          {"Print", U" ~"},
      {"Blank", U"\t\t  "},   {"Space", U"\t\r  "},   {"XDigit", U"09AFaf"},     {"Cntrl", U"\0\x1f\x7f\x7f"sv},
      {"ASCII", U"\0\x7f"sv}, {"L1", U"\0\xff"sv},    {"all", U"\0\U0010FFFF"sv}};
  if (ignoresCase && (name == "Lower" || name == "Upper")) name = "Alpha";
  for (auto [className, ends] : kClasses) {
    if (className == name) return fromRanges(ends);
  }
  return std::nullopt;
}

// Names that need no prefix: categories, POSIX classes and Character's methods.
MaybeSet plainName(std::string_view name, bool ignoresCase) {
  if (name == "LC" || (ignoresCase && (name == "Lu" || name == "Ll" || name == "Lt"))) {
    return categories({"Lu", "Ll", "Lt"});
  }
  if (name == "LD") return categories({"L", "Nd"});
  auto isNamed = [&](std::string_view category) { return !name.empty() && category.starts_with(name); };
  if (std::ranges::any_of(unicode::kCategoryNames, isNamed)) return categories({name});
  for (size_t i = 0; name.starts_with("java") && i < std::size(unicode::kPropertyNames); ++i) {
    if (name.substr(4) == unicode::kPropertyNames[i]) return having(static_cast<Property>(i), ignoresCase);
  }
  return asciiClass(name, ignoresCase);
}

// The POSIX classes as Unicode defines them, by loose name.
MaybeSet unicodeClass(std::string_view key, bool ignoresCase) {
  if (key == "lower") return having(Property::LowerCase, ignoresCase);
  if (key == "upper") return having(Property::UpperCase, ignoresCase);
  if (key == "alpha") return having(Property::Alphabetic);
  if (key == "digit") return having(Property::Digit);
  if (key == "alnum") return unionOf({having(Property::Alphabetic), having(Property::Digit)});
  if (key == "punct") return categories({"P"});
  if (key == "cntrl") return categories({"Cc"});
  if (key == "space") return unionOf({categories({"Z"}), fromRanges(U"\t\r\x85\x85")});
  if (key == "blank") return unionOf({categories({"Zs"}), fromRanges(U"\t\t")});
  if (key == "graph") return categories({"Z", "Cc", "Cs", "Cn"}).complement();
  if (key == "print") return categories({"Zl", "Zp", "Cc", "Cs", "Cn"}).complement();
  if (key == "xdigit") return unionOf({having(Property::Digit), fromRanges(U"AFafＡＦａｆ")});
  return std::nullopt;
}

// What may follow "Is", by loose name.
MaybeSet binaryProperty(std::string_view key, bool ignoresCase) {
  if (key == "whitespace") return unicodeClass("space", ignoresCase);
  if (key == "control") return unicodeClass("cntrl", ignoresCase);
  if (key == "punctuation") return unicodeClass("punct", ignoresCase);
  if (key == "hexdigit") return unicodeClass("xdigit", ignoresCase);
  if (key == "assigned") return having(Property::Defined);
  if (key == "joincontrol") return fromRanges(U"\u200c\u200d");
  if (key == "word") {
    return unionOf({having(Property::Alphabetic), categories({"M", "Nd", "Pc"}), fromRanges(U"\u200c\u200d")});
  }
  for (size_t i = 0; i < std::size(unicode::kPropertyNames); ++i) {
    auto property = static_cast<Property>(i);
    bool isUnicodes = property <= Property::Letter || property >= Property::Alphabetic;
    if (isUnicodes && key == loose(unicode::kPropertyNames[i])) return having(property, ignoresCase);
  }
  return unicodeClass(key, ignoresCase);
}

// Adds each cased letter that passes `test`.
template <class Test>
CodePointSet withOtherCases(CodePointSet set, int32_t flags, Test test) {
  if ((flags & kCaseInsensitive) == 0) return set;
  static constexpr std::u32string_view kAscii = U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  for (char32_t c : (flags & kUnicodeCase) != 0 ? unicode::changedByCase() : std::span(kAscii)) {
    if (test(c)) set.add(c, c);
  }
  return set;
}

}  // namespace

MaybeSet propertySet(std::string_view name, int32_t flags) {
  bool ignoresCase = (flags & kCaseInsensitive) != 0;
  if (size_t equals = name.find('='); equals != std::string_view::npos) {
    std::string key = loose(name.substr(0, equals));
    std::string_view value = name.substr(equals + 1);
    if (key == "sc" || key == "script") return partOf(unicode::scripts(), value);
    if (key == "blk" || key == "block") return partOf(unicode::blocks(), value);
    return key == "gc" || key == "generalcategory" ? plainName(value, ignoresCase) : std::nullopt;
  }
  if (name.starts_with("In")) return partOf(unicode::blocks(), name.substr(2));
  if (name.starts_with("Is")) {
    name.remove_prefix(2);
    if (MaybeSet set = binaryProperty(loose(name), ignoresCase)) return set;
    if (MaybeSet set = plainName(name, ignoresCase)) return set;
    return partOf(unicode::scripts(), name);
  }
  MaybeSet set = (flags & kUnicodeClasses) != 0 ? unicodeClass(loose(name), ignoresCase) : std::nullopt;
  return set ? set : plainName(name, ignoresCase);
}

MaybeSet escapeSet(char32_t letter, int32_t flags) {
  if (letter >= 'A' && letter <= 'Z') {
    return escapeSet(unicode::toLower(letter), flags).transform(&CodePointSet::complement);
  }
  switch (letter) {
    case 'd': return propertySet("Digit", flags);
    case 's': return propertySet("Space", flags);
    case 'w': return (flags & kUnicodeClasses) != 0 ? binaryProperty("word", false) : fromRanges(U"09AZ__az");
    case 'h': return unionOf({categories({"Zs"}), fromRanges(U"\t\t\u180e\u180e")});
    case 'v': return fromRanges(U"\n\r\x85\x85\u2028\u2029");
    default: return std::nullopt;
  }
}

CodePointSet lineTerminators(int32_t flags) {
  return fromRanges((flags & kUnixLines) != 0 ? U"\n\n" : U"\n\n\r\r\x85\x85\u2028\u2029");
}

CodePointSet characterSet(char32_t c, int32_t flags) {
  if (c >= 0x80 && (flags & kUnicodeCase) == 0) return {c, c};
  char32_t folded = unicode::foldCase(c);
  return withOtherCases({c, c}, flags, [&](char32_t other) { return unicode::foldCase(other) == folded; });
}

CodePointSet rangeSet(char32_t first, char32_t last, int32_t flags) {
  CodePointSet range(first, last);
  return withOtherCases(range, flags, [&](char32_t other) {
    return range.contains(unicode::toUpper(other)) || range.contains(unicode::foldCase(other));
  });
}

}  // namespace shufflelab::java::regex
