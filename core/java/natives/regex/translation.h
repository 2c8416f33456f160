#pragma once

#include <string>
#include <vector>

#include "core/java/natives/regex/syntax.h"

namespace shufflelab::java::regex {

// A pattern in Boost.Regex's Perl syntax, using only the parts that mean the same there as in Java.
struct Translation {
  std::string pattern;
  // Every class is written [[:N:]], for sets[N].
  std::vector<CodePointSet> sets;
};

// Throws Unsupported.
Translation translate(const Syntax& syntax);

}  // namespace shufflelab::java::regex
