#pragma once

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

// Reports variables read before they are assigned, final ones assigned twice, and captured ones that change (chapter 16
// of the Java Language Specification). The VM's safety rests on the first.
void checkAssignments(SymbolTable& symbols, ClassSymbol& symbol);

}  // namespace shufflelab::java
