#include <bit>
#include <boost/unordered/unordered_flat_map.hpp>
#include <utility>

#include "core/java/natives/regex/searcher.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java::regex {
namespace {

// More than any program writes out; one that builds a pattern per record starts afresh at this size.
constexpr size_t kMaxCachedPatterns = 512;
// Roughly, for each character of a pattern.
constexpr int64_t kStepsToCompile = 200;

class Pattern {
 public:
  Pattern(Vm& vm, String& source, int32_t flags) : vm_(vm), source_(vm, &source) {
    Syntax syntax = parse(utf16Of(source), flags);
    program_ = regex::compile(syntax);
    groupNames_ = std::move(syntax.groupNames);
    finalFlags_ = syntax.finalFlags;
  }

  [[nodiscard]] String& source() const { return static_cast<String&>(*source_.get()); }
  [[nodiscard]] const std::vector<std::string>& groupNames() const { return groupNames_; }
  [[nodiscard]] int32_t finalFlags() const { return finalFlags_; }

  bool find(const Search& search, std::span<int32_t> groups) {
    return vm_.state<Searcher>().find(program_, search, groups);
  }

  // Calls visit(begin, end) with each match in turn, while that returns true.
  template <class Visit>
  void forEachMatch(String& text, Visit visit) {
    if (program_.isOneRun && !text.wide) return forEachRun(text, visit);
    int32_t match[2];
    for (int32_t from = 0; from <= text.length && find({text, 0, text.length, from, Mode::Find}, match);) {
      if (!visit(match[0], match[1])) return;
      from = match[1] + (match[0] == match[1] ? 1 : 0);
    }
  }

 private:
  template <class Visit>
  void forEachRun(String& text, Visit visit) {
    const Step& run = program_.steps.front();
    const uint8_t* const units = text.latin1().data();
    vm_.charge(text.length);
    for (int32_t end = 0;;) {
      const int32_t begin = run.latin1.endOfRun(units, end, text.length, false);
      if (begin == text.length) return;
      end = run.latin1.endOfRun(units, begin, begin + std::min(run.max, text.length - begin), true);
      if (!visit(begin, end)) return;
    }
  }

  Vm& vm_;
  Handle source_;
  Program program_;
  std::vector<std::string> groupNames_;
  int32_t finalFlags_;
};

// Java's side names a pattern by its text and flags, so nothing here has to outlive the cache.
class Patterns {
 public:
  explicit Patterns(Vm& vm) : vm_(vm) {}

  // Valid until the next call.
  Pattern& get(String& source, int32_t flags) {
    uint64_t key = static_cast<uint64_t>(flags) << 32 | static_cast<uint32_t>(hashOf(source));
    if (auto found = cache_.find(key); found != cache_.end() && haveSameText(found->second->source(), source)) {
      return *found->second;
    }
    return add(key, source, flags);
  }

 private:
  [[gnu::noinline]] Pattern& add(uint64_t key, String& source, int32_t flags) {
    std::unique_ptr<Pattern> pattern = compile(source, flags);
    if (cache_.size() == kMaxCachedPatterns) cache_.clear();
    return *(cache_[key] = std::move(pattern));
  }

  std::unique_ptr<Pattern> compile(String& source, int32_t flags) {
    vm_.charge((source.length + 1) * kStepsToCompile);
    try {
      return std::make_unique<Pattern>(vm_, source, flags);
    } catch (const SyntaxError& error) {
      Slot exception = vm_.call(vm_.image().method("shufflelab.text.Regex", "syntaxError"),
                                {Slot::of(vm_.newString(error.description)), Slot::of(&source), Slot::of(error.index)});
      throw JavaThrow{exception.ref};
    } catch (const Unsupported& unsupported) {
      vm_.raise("java.lang.UnsupportedOperationException", "ShuffleLab does not support " + unsupported.feature +
                                                               ", in the regular expression \"" + source.toUtf8() +
                                                               "\"");
    }
  }

  Vm& vm_;
  boost::unordered_flat_map<uint64_t, std::unique_ptr<Pattern>> cache_;
};

Pattern& patternOf(Vm& vm, String& source, int32_t flags) { return vm.state<Patterns>().get(source, flags); }

bool isSpecial(uint8_t c) {
  return c == '.' || c == '$' || c == '|' || c == '(' || c == ')' || c == '[' || c == '{' || c == '^' || c == '?' ||
         c == '*' || c == '+' || c == '\\';
}

// The ASCII character that a pattern such as "," or "\\|" stands for.
std::optional<uint8_t> plainSeparator(String& source) {
  if (source.length == 0 || source.length > 2 || source.wide) return std::nullopt;
  uint8_t c = source.latin1().back();
  bool isPlain = source.length == 1 ? !isSpecial(c) : source.at(0) == '\\' && unicode::digit(c, 36) < 0;
  return isPlain ? std::optional(c) : std::nullopt;
}

class Splitter {
 public:
  explicit Splitter(Vm& vm) : vm_(vm), stringArray_(vm.image().arrayOf(vm.image().classNamed("java.lang.String"))) {}

  Array* split(String& source, int32_t flags, String& text, int32_t limit, bool keepsDelimiters) {
    const std::optional<uint8_t> separator = flags == 0 ? plainSeparator(source) : std::nullopt;
    if (separator && !text.wide && limit <= 0 && !keepsDelimiters) return splitFields(text, *separator, limit == 0);
    return splitAtMatches(source, flags, text, limit, keepsDelimiters);
  }

 private:
  struct Piece {
    int32_t begin;
    int32_t end;
  };

  // What nearly every mapper does with its line.
  Array* splitFields(String& text, uint8_t separator, bool dropsEmptyTail) {
    const uint8_t* const units = text.latin1().data();
    int32_t length = text.length;
    int32_t count = 1 + countInPlace(text.latin1(), separator);
    if (dropsEmptyTail && count > 1) {
      for (; length > 0 && units[length - 1] == separator; --length) --count;
      if (length == 0) count = 0;
    }
    Array* array = vm_.newArray(stringArray_, count);
    Object** field = array->elements<Object*>().data();

    int32_t begin = 0;
    for (int32_t start = 0; start < length; start += kBlockSize) {
      uint32_t bits = bitsWhere(units, start, length, [=](Block block) { return block == separator; });
      for (; bits != 0; bits &= bits - 1) {
        const int32_t at = start + std::countr_zero(bits);
        *field++ = substring(vm_, text, std::exchange(begin, at + 1), at);
      }
    }
    if (count > 0) *field = substring(vm_, text, begin, length);
    return array;
  }

  [[gnu::noinline]] Array* splitAtMatches(String& source, int32_t flags, String& text, int32_t limit,
                                          bool keepsDelimiters) {
    pieces_.clear();
    int32_t pieceBegin = 0;
    int32_t cuts = 0;
    auto cut = [&](int32_t begin, int32_t end) {
      if (end == 0) return true;
      if (++cuts == limit) return false;
      pieces_.push_back({pieceBegin, begin});
      if (keepsDelimiters) pieces_.push_back({begin, end});
      pieceBegin = end;
      return true;
    };
    patternOf(vm_, source, flags).forEachMatch(text, cut);
    bool dropsEmptyTail = limit == 0 && !pieces_.empty();
    pieces_.push_back({pieceBegin, text.length});
    while (dropsEmptyTail && !pieces_.empty() && pieces_.back().begin == pieces_.back().end) pieces_.pop_back();
    return collect(text);
  }

  Array* collect(String& text) {
    Array* array = vm_.newArray(stringArray_, static_cast<int32_t>(pieces_.size()));
    std::ranges::transform(pieces_, array->elements<Object*>().begin(),
                           [&](Piece piece) { return substring(vm_, text, piece.begin, piece.end); });
    return array;
  }

  Vm& vm_;
  Class& stringArray_;
  std::vector<Piece> pieces_;  // Kept, to save allocating it for each line.
};

class Replacer {
 public:
  explicit Replacer(Vm& vm) : vm_(vm) {}

  String* replaceAll(Pattern& pattern, String& text, String& replacement) {
    result_.clear();
    int32_t copied = 0;
    bool isChanged = false;
    pattern.forEachMatch(text, [&](int32_t begin, int32_t end) {
      checkLength(vm_, static_cast<int64_t>(result_.size()) + replacement.length + text.length);
      appendTo(result_, text, copied, begin);
      appendTo(result_, replacement, 0, replacement.length);
      copied = end;
      return isChanged = true;
    });
    if (!isChanged) return &text;
    appendTo(result_, text, copied, text.length);
    return vm_.newString(result_);
  }

 private:
  Vm& vm_;
  std::u16string result_;  // Kept, to save allocating it for each line.
};

bool hasGroupReferenceOrEscape(String& replacement) {
  return withUnits(replacement, [](auto units) {
    return std::ranges::any_of(units, [](char16_t unit) { return unit == '$' || unit == '\\'; });
  });
}

bool search(Vm& vm, Pattern& pattern, const Search& search, std::span<int32_t> groups) {
  checkRange(vm, search.regionBegin, search.from, search.regionEnd, kIndexError);
  checkRange(vm, search.from, search.regionEnd, search.text.length, kIndexError);
  checkIndex(vm, 1, static_cast<int32_t>(groups.size()), kIndexError);
  return pattern.find(search, groups);
}

void addNatives(Natives& natives) {
  natives.add("shufflelab.text.Regex.groupNames", [](Vm& vm, String& source, int32_t flags) {
    const std::vector<std::string>& names = patternOf(vm, source, flags).groupNames();
    Array* array = vm.newArray(vm.image().arrayOf(*source.type), static_cast<int32_t>(names.size()));
    std::ranges::transform(names, array->elements<Object*>().begin(),
                           [&](const std::string& name) { return name.empty() ? nullptr : vm.newString(name); });
    return array;
  });
  natives.add("shufflelab.text.Regex.finalFlags",
              [](Vm& vm, String& source, int32_t flags) { return patternOf(vm, source, flags).finalFlags(); });
  natives.add("shufflelab.text.Regex.search", [](Vm& vm, String& source, int32_t flags, String& text, int32_t begin,
                                                 int32_t end, int32_t from, int32_t mode, Array& groups) {
    return search(vm, patternOf(vm, source, flags), {text, begin, end, from, static_cast<Mode>(mode)},
                  groups.elements<int32_t>());
  });
  natives.add("shufflelab.text.Regex.matches", [](Vm& vm, String& source, int32_t flags, String& text) {
    int32_t match[2];
    return search(vm, patternOf(vm, source, flags), {text, 0, text.length, 0, Mode::Whole}, match);
  });
  natives.add("shufflelab.text.Regex.replaceAllIfPlain",
              [](Vm& vm, String& source, int32_t flags, String& text, String* replacement) -> String* {
                if (replacement == nullptr || hasGroupReferenceOrEscape(*replacement)) return nullptr;
                return vm.state<Replacer>().replaceAll(patternOf(vm, source, flags), text, *replacement);
              });
  natives.add("shufflelab.text.Regex.split",
              [](Vm& vm, String& source, int32_t flags, String& text, int32_t limit, bool keepsDelimiters) {
                return vm.state<Splitter>().split(source, flags, text, limit, keepsDelimiters);
              });
  natives.add("java.lang.String.split", [](Vm& vm, String& self, String& source) {
    return vm.state<Splitter>().split(source, 0, self, 0, false);
  });
}

}  // namespace
}  // namespace shufflelab::java::regex

void shufflelab::java::addRegexNatives(Natives& natives) { regex::addNatives(natives); }
