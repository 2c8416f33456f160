#include <array>

#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java {
namespace {

// The delimiters last used, as a table: programs make a tokenizer per line, nearly always from one literal.
class Delimiters {
 public:
  explicit Delimiters(Vm& vm) : source_(vm, nullptr) {}

  void use(String& source) {
    if (&source != source_.get()) read(source);
  }

  [[gnu::noinline]] void read(String& source) {
    source_.reset(&source);
    latin1_.fill(false);
    others_.clear();
    withUnits(source, [&](auto units) {
      for (size_t next = 0; next < units.size();) {
        char32_t c = unicode::nextCodePoint(units, next);
        if (c < latin1_.size()) {
          latin1_[c] = true;
        } else {
          others_ += c;
        }
      }
    });
  }

  // The end of the run of delimiters, or of other characters, that starts at `position`.
  [[nodiscard]] size_t skip(std::span<uint8_t> units, size_t position, bool delimiters) const {
    while (position < units.size() && latin1_[units[position]] == delimiters) ++position;
    return position;
  }

  [[nodiscard, gnu::noinline]] size_t skip(std::span<char16_t> units, size_t position, bool delimiters) const {
    for (size_t next = position; next < units.size(); position = next) {
      char32_t c = unicode::nextCodePoint(units, next);
      if ((c < latin1_.size() ? latin1_[c] : others_.contains(c)) != delimiters) break;
    }
    return position;
  }

 private:
  Handle source_;
  std::array<bool, 256> latin1_{};
  std::u32string others_;
};

struct Token {
  int32_t begin;
  int32_t end;

  [[nodiscard]] bool exists() const { return begin < end; }
};

class Tokenizers {
 public:
  explicit Tokenizers(Vm& vm) : vm_(vm), lastDelimiters_(vm) {}

  bool hasMore(Object& self) { return startOfToken(self, position(self)) < text(self).length; }

  String* next(Object& self) {
    Token token = tokenFrom(self, position(self));
    position(self) = token.end;
    if (!token.exists()) vm_.raise("java.util.NoSuchElementException");
    return substring(vm_, text(self), token.begin, token.end);
  }

  int32_t count(Object& self) {
    int32_t count = 0;
    for (Token token = tokenFrom(self, position(self)); token.exists(); token = tokenFrom(self, token.end)) ++count;
    return count;
  }

 private:
  uint32_t offsetOf(std::string_view field) { return vm_.image().field("java.util.StringTokenizer", field).offset; }
  int32_t& position(Object& self) const { return self.field<int32_t>(position_); }
  String& text(Object& self) const { return *self.field<String*>(text_); }

  [[gnu::always_inline]] int32_t startOfToken(Object& self, int32_t from) {
    auto* delimiters = self.field<String*>(delimiters_);
    if (delimiters == nullptr) vm_.raise("java.lang.NullPointerException");
    lastDelimiters_.use(*delimiters);
    if (self.field<int32_t>(returnDelimiters_) != 0) return from;
    return withUnits(text(self),
                     [&](auto units) { return static_cast<int32_t>(lastDelimiters_.skip(units, from, true)); });
  }

  [[gnu::always_inline]] Token tokenFrom(Object& self, int32_t from) {
    int32_t begin = startOfToken(self, from);
    return withUnits(text(self), [&](auto units) {
      size_t end = lastDelimiters_.skip(units, begin, false);
      bool isDelimiter = end == static_cast<size_t>(begin) && end < units.size();
      if (isDelimiter) unicode::nextCodePoint(units, end);
      return Token{begin, static_cast<int32_t>(end)};
    });
  }

  Vm& vm_;
  Delimiters lastDelimiters_;
  uint32_t text_ = offsetOf("text");
  uint32_t delimiters_ = offsetOf("delimiters");
  uint32_t returnDelimiters_ = offsetOf("returnDelimiters");
  uint32_t position_ = offsetOf("position");
};

}  // namespace

void addStringTokenizerNatives(Natives& natives) {
  natives.add("java.util.StringTokenizer.hasMoreTokens",
              [](Vm& vm, Object& self) { return vm.state<Tokenizers>().hasMore(self); });
  natives.add("java.util.StringTokenizer.nextToken",
              [](Vm& vm, Object& self) { return vm.state<Tokenizers>().next(self); });
  natives.add("java.util.StringTokenizer.countTokens",
              [](Vm& vm, Object& self) { return vm.state<Tokenizers>().count(self); });
}

}  // namespace shufflelab::java
