#pragma once

// Explains a failure from what the run has reported. Nothing is rerun.

#include <optional>

#include "core/checks/lab/code.h"
#include "core/java/vm/environment.h"

namespace shufflelab::checks {

// For the first task that failed, or else the driver. Empty if nothing failed, or there is nothing to add.
std::vector<Finding> explainFailure(const java::Program& program, java::FileSystem& files,
                                    const job::RunResult& result);

struct Accident {
  const Code& code;
  java::FileSystem& files;
  const job::RunResult& result;
  const job::JobReport& job;
  const job::Failure& failure;
  std::string text;                       // The failure's message and its causes, a line each.
  std::optional<job::SourceLine> source;  // The innermost line of the user's.
};

std::optional<Finding> badInputLine(const Accident& accident);
std::optional<Finding> illegalPartition(const Accident& accident);
// Also finds inner-class-not-static.
std::optional<Finding> missingConstructor(const Accident& accident);
std::optional<Finding> typeMismatch(const Accident& accident);

}  // namespace shufflelab::checks
