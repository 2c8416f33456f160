#pragma once

#include <memory>
#include <vector>

#include "core/java/syntax/ast.h"

namespace shufflelab::java {

// Later passes recurse over the tree with several frames a level, and a browser's worker has room for a few thousand.
inline constexpr int kMaxNesting = 250;
// A left-leaning chain of Binary nodes, as in `a + b + c`, counts as one level, so it must be walked in a loop.
// The limit leaves room for generated code, and keeps the folding of constant strings quick.
inline constexpr int kMaxChainedOperators = 5000;

// Parses a user's file and appends its syntax errors. The tree is well formed even then: a statement or member that
// could not be read is left out. Its depth is bounded, so later passes may recurse.
std::unique_ptr<ast::Unit> parse(SourceFile source, std::vector<Diagnostic>& errors);

// Parses a library file, skipping the bodies of member methods until bodyOf() asks for them.
// A syntax error is a fault in ShuffleLab: it throws std::logic_error, naming the place.
std::unique_ptr<ast::Unit> parseLazily(SourceFile source);

// Null for a method without a body.
const ast::Block* bodyOf(const ast::Unit& unit, const ast::Method& method);

}  // namespace shufflelab::java
