#pragma once

#include <string>

namespace shufflelab::java::syntax {

// Removes a listing's line numbers, whether they start its lines or stand in a column of their own before or after it.
// Returns how many there were.
int removeLineNumbers(std::string& text);

}  // namespace shufflelab::java::syntax
