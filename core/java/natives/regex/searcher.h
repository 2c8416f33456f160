#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/java/natives/regex/syntax.h"
#include "core/java/vm/vm.h"

namespace shufflelab::java::regex {

// In the order of shufflelab.text.Regex's constants.
enum class Mode : uint8_t { Find, Prefix, Whole };

// Positions count chars, and 0 <= regionBegin <= from <= regionEnd <= text.length.
struct Search {
  String& text;
  int32_t regionBegin;
  int32_t regionEnd;
  int32_t from;
  Mode mode;
};

// A compiled pattern.
class Searcher {
 public:
  virtual ~Searcher() = default;

  // On a match, fills `groups` with the begin and end of as many groups as fit, at least one; -1 for one that is unset.
  // A search that backtracks spends the Vm's step budget as it goes, and may raise StackOverflowError.
  virtual bool find(const Search& search, std::span<int32_t> groups) = 0;
};

// Null unless the pattern is one literal, or one class that may be repeated.
std::unique_ptr<Searcher> makeSimpleSearcher(const Syntax& syntax);
// For any pattern. Throws Unsupported.
std::unique_ptr<Searcher> makeBacktrackingSearcher(Vm& vm, const Syntax& syntax);

}  // namespace shufflelab::java::regex
