#pragma once

#include <string_view>
#include <vector>

#include "core/java/syntax/error_log.h"
#include "core/java/syntax/token.h"

namespace shufflelab::java::syntax {

inline constexpr std::string_view kUnclosedBraceMessage = "This '{' is never closed: a '}' is missing.";
inline constexpr std::string_view kExtraBraceMessage = "This '}' has no '{' to close.";

// Where a file's braces do not balance and its indentation shows why, reports the brace at fault and adds or removes a
// token, so that the parser sees what was meant. Returns how many more '{' than '}' remain. `tokens` ends with End.
int repairBraces(std::vector<Token>& tokens, ErrorLog& log);

}  // namespace shufflelab::java::syntax
