#include "core/java/compiler/model/diagnostics.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace shufflelab::java {
namespace {

auto placeOf(const Diagnostic& error) { return std::tie(error.file, error.begin.line, error.begin.column); }

}  // namespace

void Diagnostics::report(const FileSymbol& file, Span span, Diagnostic diagnostic) {
  const SourceFile& source = file.unit->source;
  if (file.isLibrary) {
    throw std::logic_error(concat("ShuffleLab's library is faulty at ", file.unit->package, ".", source.path(), ":",
                                  std::to_string(source.lineOf(span.begin)), ": ", diagnostic.message));
  }
  if (full()) return;
  if (!blamed_.empty()) diagnostic = {.message = std::exchange(blamed_, {})};
  diagnostic.file = source.path();
  diagnostic.begin = source.positionOf(span.begin);
  diagnostic.end = source.positionOf(span.end);
  const auto samePlace = [&](const Diagnostic& other) { return placeOf(other) == placeOf(diagnostic); };
  if (std::ranges::none_of(errors_, samePlace)) errors_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> errors = errors_;
  std::ranges::sort(errors, {}, placeOf);
  return errors;
}

}  // namespace shufflelab::java
