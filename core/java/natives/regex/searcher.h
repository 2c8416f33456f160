#pragma once

#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "core/java/natives/regex/program.h"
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

// Of three numbers each. Java keeps them on its stack, which holds far fewer.
inline constexpr size_t kMostChoices = 4'000'000;

// Runs Programs by backtracking, trying things in Java's order.
class Searcher {
 public:
  explicit Searcher(Vm& vm) : vm_(vm) {}

  // On a match, fills `groups` with the begin and end of as many groups as fit, at least one; -1 for one that is unset.
  // It spends the Vm's step budget as it goes, and may raise StackOverflowError.
  bool find(const Program& program, const Search& search, std::span<int32_t> groups);

 private:
  template <class Unit>
  class Attempt;

  // A place to go back to; or, if `step` is negative, the value that register ~step had.
  struct Choice {
    int32_t step;
    int32_t position;
    int32_t
        bound;  // Where a greedy run ends at its shortest, or how many more a lazy one may take, or a kept group ends.
  };

  Vm& vm_;
  // These are kept, to save allocating them for each search.
  std::vector<int32_t> registers_;
  std::vector<Choice> choices_;
  boost::unordered_flat_set<uint64_t> failedRounds_;  // By step and position.
};

}  // namespace shufflelab::java::regex
