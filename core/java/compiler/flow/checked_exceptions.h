#pragma once

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

// Reports checked exceptions that are neither caught nor declared, and catch clauses that nothing can reach.
// Requires that checkAssignments has run on the class.
void checkExceptions(SymbolTable& symbols, ClassSymbol& symbol);

// The checked exceptions that can leave the function's body.
Types findEscapingExceptions(SymbolTable& symbols, const Function& function);

}  // namespace shufflelab::java
