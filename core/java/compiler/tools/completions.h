#pragma once

#include <optional>
#include <vector>

#include "core/java/compiler/assistance.h"
#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

// What may follow the name that is being typed, so that its statement parses and the checker sees it. Likeliest first.
inline constexpr std::string_view kStatementEndings[] = {"z", "z();", "z()", "z;", "z());", "z()));", "z()){}", "z x;"};

// The names that could stand at `offset`, in a file where one of the endings was inserted there.
// Nothing if the checker did not get there.
std::optional<std::vector<Completion>> findCompletions(SymbolTable& symbols, FileSymbol& file, uint32_t offset);

}  // namespace shufflelab::java
