#include "core/checks/finding.h"

#include <array>

namespace shufflelab::checks {

std::string phrase(std::string_view pattern, std::string_view a, std::string_view b, std::string_view c) {
  const std::array values{a, b, c};
  std::string text;
  for (size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '{') {
      text += values.at(static_cast<size_t>(pattern[at + 1] - 'a'));
      at += 2;
    } else {
      text += pattern[at];
    }
  }
  return text;
}

}  // namespace shufflelab::checks
