#pragma once

// The JSON that wasm/host/src/findings.ts describes.

#include <string>

#include "core/checks/checker.h"

namespace shufflelab::checks {

std::string toJson(const CheckResult& result);
// A Report: what `--report` writes.
std::string reportJson(const job::RunResult& result, const std::vector<Finding>& findings);

}  // namespace shufflelab::checks
