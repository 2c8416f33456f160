#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/java/natives/regex/code_point_set.h"

namespace shufflelab::java::regex {

// Reads a pattern's characters, escapes and bracketed classes. Throws SyntaxError and Unsupported.
class PatternReader {
 public:
  static constexpr char32_t kEnd = 0xFFFFFFFF;

  PatternReader(std::u16string_view pattern, int32_t flags);

  [[nodiscard]] int32_t flags() const { return flags_; }
  void setFlags(int32_t flags) { flags_ = flags; }

  // These skip blanks and comments if the flags allow them.
  char32_t peek();
  char32_t take();
  bool accept(char32_t expected);
  // And these do not.
  [[nodiscard]] char32_t peekRaw(size_t ahead = 0) const;
  char32_t takeRaw();

  // Blames the character last taken, or the next one.
  [[noreturn]] void fail(std::string description) const;
  [[noreturn]] void failAtNext(std::string description) const;

  // Anything that matches one character: a plain or escaped one, a class escape or a bracketed class.
  CodePointSet readSet();

  // Counts how deeply groups and classes nest, while it lives.
  class Nesting {
   public:
    explicit Nesting(PatternReader& reader);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --reader_.depth_; }

   private:
    PatternReader& reader_;
  };

 private:
  CodePointSet readClass();
  CodePointSet readClassUnion(bool isFirst);
  CodePointSet readClassItem();
  std::optional<CodePointSet> readClassEscape();
  CodePointSet readProperty();
  char32_t readCharacter();
  char32_t readOctal();
  char32_t readHex();
  char32_t readUtf16();
  char32_t readHexDigits(int count, const char* error);

  std::u32string text_;  // With \Q...\E already turned into escapes.
  size_t position_ = 0;
  int32_t flags_;
  int depth_ = 0;
};

}  // namespace shufflelab::java::regex
