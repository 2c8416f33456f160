#pragma once

// Explains a name that means nothing: a missing import, a slip of the pen, or something that ShuffleLab lacks.

#include <string>
#include <string_view>

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

// `path` is a simple or dotted name, and `noun` what it should be: "class", "variable" or "method".
void reportUnknownName(SymbolTable& symbols, const Scope& scope, std::string_view path, Span span,
                       std::string_view noun);
// `noun` is "class", "field" or "method".
void reportUnknownMember(SymbolTable& symbols, const Scope& scope, TypeRef site, const ast::Name& name,
                         std::string_view noun);
// Reports it and returns true if the real class has a method or constructor of this name and arity that ours lacks.
bool reportAbsentOverload(SymbolTable& symbols, const Scope& scope, TypeRef site, const ast::Name& name, size_t arity);

std::string describeInaccessible(std::string_view member, Modifiers modifiers, const ClassSymbol& owner);

}  // namespace shufflelab::java
