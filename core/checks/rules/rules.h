#pragma once

// The checks, one to a file; checker.cpp lists them. docs/findings.md says what each looks for.
// A check must give the same answer for the same trial, as it is asked again on smaller and smaller input.

#include <optional>

#include "core/checks/lab/trial.h"

namespace shufflelab::checks {

// The checker fills in `check`, `job` and `smallestInput`.
using Verdict = Work<std::optional<Finding>>;

// How many reducers a job with one is tried with.
inline constexpr int32_t kMoreReducers = 3;

Verdict combinerChangesResult(Trial& trial);
Verdict comparatorContract(Trial& trial);
Verdict dependsOnValueOrder(Trial& trial);
Verdict distinctKeysMerged(Trial& trial);
Verdict groupSplitAcrossReducers(Trial& trial);
Verdict groupingNotAdjacent(Trial& trial);
Verdict inputNotUtf8(Trial& trial);
Verdict keyChangesWhileIterating(Trial& trial);
Verdict keyWithoutHashCode(Trial& trial);
Verdict methodNotOverriding(Trial& trial);
Verdict numbersSortedAsText(Trial& trial);
Verdict outputWithoutToString(Trial& trial);
Verdict partitionerUnused(Trial& trial);
Verdict serializationMismatch(Trial& trial);
Verdict skewedPartitions(Trial& trial);
Verdict staleTextBytes(Trial& trial);
Verdict stateCarriedBetweenKeys(Trial& trial);
Verdict staticStateNotShared(Trial& trial);
Verdict valuesIteratedTwice(Trial& trial);
Verdict writableReused(Trial& trial);

}  // namespace shufflelab::checks
