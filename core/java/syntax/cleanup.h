#pragma once

#include <string>
#include <string_view>

namespace shufflelab::java {

struct CleanedSource {
  std::string text;
  bool byteOrderMark = false;
  int lineNumbers = 0;
  int spaces = 0;            // No-break, full-width and zero-width ones.
  int spacesInLiterals = 0;  // Those among `spaces` that were in string and character literals.

  [[nodiscard]] bool changed() const { return byteOrderMark || lineNumbers > 0 || spaces > 0; }
  // What was done, in English sentences; empty if nothing was.
  [[nodiscard]] std::string summary() const;
};

// Removes what a web page adds to the code that is copied from it: line numbers, a byte order mark, and spaces that
// Java rejects. No-break spaces in literals and comments become ordinary ones only if some stand between tokens too.
// Source that Java accepts comes back byte for byte, and so do all line ends.
[[nodiscard]] CleanedSource cleanCopiedSource(std::string_view text);

}  // namespace shufflelab::java
