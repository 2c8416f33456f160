#pragma once

#include <string_view>

#include "core/java/syntax/ast.h"
#include "core/java/syntax/error_log.h"
#include "core/java/syntax/token.h"

namespace shufflelab::java::syntax {

// Sets `literal` to the value of `token`, a literal in `text`, and reports it if it is malformed or out of range.
// `negated` says that a unary minus precedes it, which lets a decimal integer be greater by one.
void readLiteral(std::string_view text, const Token& token, bool negated, ast::Literal& literal, ErrorLog& log);

}  // namespace shufflelab::java::syntax
