#pragma once

#include <functional>
#include <optional>

#include "core/checks/lab/key_bench.h"

namespace shufflelab::checks {

// Two reduce calls whose first keys the grouping comparator finds equal.
struct TornGroup {
  const ShuffleLog::Call* earlier;
  const ShuffleLog::Call* later;
};

// The first that is `wanted`. With a comparator that is no order, it finds only those among the first calls for sure.
Work<std::optional<TornGroup>> findTornGroup(KeyBench& bench, const ShuffleLog& log,
                                             std::function<bool(TornGroup)> wanted);

}  // namespace shufflelab::checks
