#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/java/natives/regex/code_point_set.h"

namespace shufflelab::java::regex {

// What \p{name} matches under these flags; nothing if the name is unknown.
std::optional<CodePointSet> propertySet(std::string_view name, int32_t flags);
// What \d, \S, \w and their kin match; nothing for another letter.
std::optional<CodePointSet> escapeSet(char32_t letter, int32_t flags);
CodePointSet lineTerminators(int32_t flags);
// What one character, or a range in brackets, matches under these flags.
CodePointSet characterSet(char32_t c, int32_t flags);
CodePointSet rangeSet(char32_t first, char32_t last, int32_t flags);

}  // namespace shufflelab::java::regex
