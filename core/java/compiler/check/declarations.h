#pragma once

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

// Reports what is wrong with a class apart from its bodies: modifiers, repeated members, overriding, abstract methods.
void checkDeclaration(SymbolTable& symbols, ClassSymbol& symbol);

}  // namespace shufflelab::java
