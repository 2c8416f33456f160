#pragma once

// Java's regular expressions as trees. Flags are already applied: a letter that ignores case is a set of two.

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/natives/regex/code_point_set.h"

namespace shufflelab::java::regex {

// As in java.util.regex.Pattern.
enum Flag : uint16_t {
  kUnixLines = 1,
  kCaseInsensitive = 2,
  kComments = 4,
  kMultiline = 8,
  kLiteral = 16,
  kDotAll = 32,
  kUnicodeCase = 64,
  kCanonicalEquivalence = 128,
  kUnicodeClasses = 256,
};

inline constexpr int32_t kUnbounded = std::numeric_limits<int32_t>::max();

struct Node {
  enum class Kind : uint8_t {
    Set,
    Sequence,
    Alternation,
    Capture,  // This and the next six have one child.
    Atomic,
    Ahead,
    NotAhead,
    Behind,
    NotBehind,
    Repeat,
    Backreference,
    TextStart,
    TextEnd,
    SearchStart,
    WordBoundary,
  };

  Kind kind = Kind::Sequence;
  std::vector<Node> children;
  CodePointSet set;  // For Set; and for WordBoundary, what words are made of.
  int32_t min = 0;   // For Repeat.
  int32_t max = 0;
  bool isLazy = false;
  bool wasChoice = false;  // For a Set that was written as an alternation.
  int32_t group = 0;       // For Backreference.
  bool ignoresCase = false;
};

struct Syntax {
  Node root;
  std::vector<std::string> groupNames{""};  // By number from 0; empty for no name.
  int32_t finalFlags = 0;                   // What Pattern.flags() gives.

  bool hasUnicodeBackreference = false;  // Whether backreferences ignore case beyond ASCII.
};

// Thrown for a pattern that Java rejects.
struct SyntaxError {
  std::string description;
  int32_t index;
};

// Thrown for a valid pattern that cannot be run here.
struct Unsupported {
  std::string feature;
};

Syntax parse(std::u16string_view pattern, int32_t flags);

}  // namespace shufflelab::java::regex
