#pragma once

// Outputs are compared as sets of lines with counts, whichever files the lines are in.

#include <string>
#include <vector>

#include "core/checks/lab/code.h"

namespace shufflelab::checks {

using Lines = std::vector<std::string>;

// What decides how far two results of the same floating-point sums may lie apart.
struct Rounding {
  bool usesFloat = false;
  bool cutsDecimals = false;  // The program rounds for printing, which can move a last digit by one.
  int64_t terms = 0;
  double largestTerm = 1;  // Where terms cancel, the error is relative to this and not to the result.

  static Rounding of(const Code& code);
  void addTerm(double term);
  // Those in a value that is text.
  void addTerms(std::string_view text);
};

// The lines of each output that the other lacks.
struct Difference {
  Lines first;
  Lines second;

  explicit operator bool() const { return !first.empty() || !second.empty(); }
};

// Takes no notice of rounding or of identity hashes.
Difference differenceOf(const Lines& first, const Lines& second, const Rounding& rounding);
// Each line with its words in order, so that a list equals itself in any order.
Lines withSortedWords(const Lines& lines);

// The end of the hash if `line` has Object.toString's "@1b6d3586" at `at`; else 0.
size_t endOfHash(std::string_view line, size_t at, size_t fewestDigits);

}  // namespace shufflelab::checks
