#pragma once

#include <string>

#include "core/java/compiler/model/tree.h"
#include "core/java/compiler/model/type_system.h"

namespace shufflelab::java {

class SymbolTable;

enum class NullUse : uint8_t { Read, Write, Throw, Switch };

// An instruction that fails on null.
struct NullSite {
  uint32_t instruction = 0;
  NullUse use = NullUse::Read;
  // For a Read or a Write, the expression whose first operand is null; otherwise the one that is null itself.
  const tree::Expr* expr = nullptr;
};

// The message of Java 21's NullPointerException, for a class compiled by javac with its default options.
std::string describeNull(SymbolTable& symbols, const NullSite& site);

}  // namespace shufflelab::java
