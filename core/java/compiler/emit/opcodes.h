#pragma once

// Which instruction does an operation on a kind of value.

#include <optional>
#include <vector>

#include "core/java/syntax/ast.h"
#include "core/java/vm/bytecode.h"

namespace shufflelab::java {

Op arithmeticOp(ast::BinaryOp op, ValueKind kind);
// With an int constant on the right; nothing if there is no such form.
std::optional<Op> immediateOp(ast::BinaryOp op, int32_t constant);
Op negateOp(ValueKind kind);
// None, one or two instructions.
std::vector<Op> conversionOps(ValueKind from, ValueKind to);
Op getFieldOp(ValueKind kind);
Op putFieldOp(ValueKind kind);
Op loadOp(ValueKind element);
Op storeOp(ValueKind element);

struct Branch {
  Op op;
  bool swapsOperands = false;
};
// Jumps if the comparison's answer is `when`. Floats must be widened to doubles first.
Branch branchOp(ast::BinaryOp op, ValueKind kind, bool when);
// The same between an int and a constant.
Op immediateBranchOp(ast::BinaryOp op, bool when);

}  // namespace shufflelab::java
