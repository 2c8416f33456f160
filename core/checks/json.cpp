#include "core/checks/json.h"

#include <array>
#include <utility>

#include "core/job/json.h"
#include "core/job/json_writer.h"

namespace shufflelab::job {

static std::string_view jsonName(TieOrder order) {
  return std::array{"hadoop", "reversed", "shuffled"}[std::to_underlying(order)];
}

}  // namespace shufflelab::job

namespace shufflelab::checks {

static std::string_view jsonName(Level level) { return level == Level::Warning ? "warning" : "note"; }

static std::string_view jsonName(CheckResult::Extent extent) {
  return std::array{"whole", "sample", "sample-failed", "too-large", "too-slow"}[std::to_underlying(extent)];
}

std::string toJson(const CheckResult& result) { return job::jsonOf(result); }

std::string reportJson(const job::RunResult& result, const std::vector<Finding>& findings) {
  return job::reportJson(result, job::jsonOf(findings));
}

}  // namespace shufflelab::checks
