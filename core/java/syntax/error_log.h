#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/syntax/source.h"

namespace shufflelab::java::syntax {

// Text with more errors than this is not Java, and more would help nobody.
inline constexpr size_t kMaxSyntaxErrors = 50;

// One file's syntax errors. It keeps only the first report on each line, as later ones tend to follow from it.
class ErrorLog {
 public:
  explicit ErrorLog(const SourceFile& source) : source_(source) {}

  void report(Span span, std::string_view message) { add(span, message, false); }
  void reportUnsupported(Span span, std::string_view message) { add(span, message, true); }

  // An unterminated literal or comment may have swallowed braces, so that their balance means nothing.
  void noteSwallowedText() { swallowedText_ = true; }
  void reportBrace(Span span, std::string_view message) {
    if (!swallowedText_) report(span, message);
  }

  // In line order.
  [[nodiscard]] const std::vector<Diagnostic>& errors() const { return errors_; }

 private:
  void add(Span span, std::string_view message, bool unsupported);

  const SourceFile& source_;
  std::vector<Diagnostic> errors_;
  bool swallowedText_ = false;
};

// Source text in quotes, shortened if it is long.
std::string quoted(std::string_view text);

}  // namespace shufflelab::java::syntax
