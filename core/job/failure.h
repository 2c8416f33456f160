#pragma once

#include <expected>
#include <optional>

#include "core/java/vm/vm.h"
#include "core/job/trace.h"

namespace shufflelab::job {

// Vm::run, with the faults that are not Java's own as failures.
std::expected<java::Outcome, Failure> runGuarded(java::Vm& vm, int64_t steps);
// Requires an outcome that Threw, Exited or is OutOfSteps.
Failure failureOf(java::Vm& vm, const java::Outcome& outcome);
// The innermost line of the user's code in the driver, mapper, combiner or reducer that is running.
std::optional<SourceLine> runningLine(const java::Vm& vm);

}  // namespace shufflelab::job
