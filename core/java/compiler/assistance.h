#pragma once

// What an editor asks about a place in a program, as plain data.

#include <optional>
#include <string>

#include "core/java/compiler/outline.h"

namespace shufflelab::java {

// What a name refers to.
struct Declaration {
  SourceRange range;                      // Of the name that was asked about.
  std::string text;                       // As Java would declare it.
  std::optional<SourceRange> definition;  // Nothing for the library's.
};

struct Completion {
  enum class Kind : uint8_t { Variable, Field, Method, Class, Package };

  Kind kind = Kind::Variable;
  std::string name;
  std::string parameters;  // A method's, in their parentheses.
  std::string detail;      // A type, or a class's package.
  std::string import;      // What must be imported for the name to mean this, if anything.
};

}  // namespace shufflelab::java
