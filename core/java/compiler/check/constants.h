#pragma once

// The arithmetic of constant expressions.

#include <optional>

#include "core/java/compiler/model/symbols.h"

namespace shufflelab::java {

// `kind` is that of both operands, or of a shift's left one. Nothing if the operation would throw.
std::optional<Constant> fold(ast::BinaryOp op, ValueKind kind, const Constant& left, const Constant& right);
Constant convertConstant(const Constant& value, ValueKind from, ValueKind to);
// As string concatenation writes it; Reference means a string.
std::u16string textOf(const Constant& value, ValueKind kind);

}  // namespace shufflelab::java
