#pragma once

#include <memory>

#include "core/checks/lab/code.h"
#include "core/checks/lab/input.h"
#include "core/checks/lab/output.h"
#include "core/checks/work.h"
#include "core/job/options.h"

namespace shufflelab::checks {

// What came of a rerun.
struct Outcome {
  job::RunResult result;
  bool succeeded = false;
  Lines lines;  // Written by the varied job; without one, by all jobs, and printed by the driver.
};

// The first of a task, or else the driver's; null if there is none.
const job::Failure* firstFailure(const job::RunResult& result);

// The program that is being checked, as the user runs it.
struct Subject {
  std::shared_ptr<java::Program> program;
  java::FileSystem& files;  // Never written to.
  job::RunRequest request;
  Code code{*program};
  Rounding rounding = Rounding::of(code);  // It grows with what each job shuffles.

  // What the checks have cost so far. A slice is a task, or about a millisecond of one.
  int32_t runs = 0;
  int64_t slices = 0;

  // Runs the program in this process, up to the end of the options' varied job if they have one.
  Work<Outcome> run(const Input& input, job::RunOptions options, bool keepsLines);
};

}  // namespace shufflelab::checks
