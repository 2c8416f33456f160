#pragma once

#include <optional>

#include "core/java/compiler/assistance.h"
#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

std::optional<Declaration> findDeclaration(SymbolTable& symbols, const FileSymbol& file, uint32_t offset);

// "(int count, String... words)", with the given types for the method's own.
std::string describeParameters(const MethodSymbol& method, const Types& types);

}  // namespace shufflelab::java
