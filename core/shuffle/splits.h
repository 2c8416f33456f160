#pragma once

#include <cstdint>

namespace shufflelab::shuffle {

// How many splits a file is cut into. All but the last are `splitBytes` long; the last may be up to a tenth longer.
inline int64_t splitCount(int64_t fileBytes, int64_t splitBytes) {
  constexpr double kSlack = 1.1;
  int64_t whole = fileBytes / splitBytes;
  const int64_t lastTwo = fileBytes - (whole - 1) * splitBytes;
  if (whole > 0 && static_cast<double>(lastTwo) / static_cast<double>(splitBytes) <= kSlack) --whole;
  return whole + 1;
}

}  // namespace shufflelab::shuffle
