#pragma once

// Outputs are compared as sets of lines with counts, whichever files the lines are in.

#include <string>
#include <vector>

#include "core/checks/lab/code.h"
#include "core/checks/lab/input.h"

namespace shufflelab::checks {

using Lines = std::vector<std::string>;

// How far two results of the same floating-point sums may lie apart.
struct Rounding {
  double relative = 0;
  double scale = 1;           // Where terms cancel, the error is relative to this, the largest of the input.
  bool cutsDecimals = false;  // The program rounds for printing, which can move a last digit by one.
};

Rounding roundingFor(const Code& code, const Input& input);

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
