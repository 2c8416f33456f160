#pragma once

#include "core/java/compiler/model/symbol_table.h"
#include "core/java/compiler/outline.h"

namespace shufflelab::java {

SourceRange rangeOf(const FileSymbol& file, Span span);
// Requires that users' classes have been checked.
Outline buildOutline(SymbolTable& symbols);

}  // namespace shufflelab::java
