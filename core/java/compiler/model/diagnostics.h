#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/java/compiler/model/symbols.h"
#include "core/java/syntax/source.h"

namespace shufflelab::java {

// Collects the errors of a compilation.
class Diagnostics {
 public:
  // More than this many help nobody, and a suggestion for each takes time.
  static constexpr size_t kMaxErrors = 100;

  // An error in a library file is a fault in ShuffleLab, and throws std::logic_error.
  void error(const FileSymbol& file, Span span, std::string message) {
    report(file, span, {.message = std::move(message)});
  }
  // Fills in the diagnostic's place.
  void report(const FileSymbol& file, Span span, Diagnostic diagnostic);

  // The compiler has answered "no" because it met a limit, so the next error is to say this instead. Empty takes it
  // back.
  void blame(std::string limit) { blamed_ = std::move(limit); }

  [[nodiscard]] bool empty() const { return errors_.empty(); }
  [[nodiscard]] bool full() const { return errors_.size() >= kMaxErrors; }
  // In file and line order, one for each place.
  [[nodiscard]] std::vector<Diagnostic> sorted() const;

 private:
  std::vector<Diagnostic> errors_;
  std::string blamed_;
};

// Joins strings and string views.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (text.append(parts), ...);
  return text;
}

}  // namespace shufflelab::java
