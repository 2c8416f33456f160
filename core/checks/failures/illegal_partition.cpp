
#include "core/checks/failures/failures.h"
#include "core/checks/lab/text.h"

namespace shufflelab::checks {

std::optional<Finding> illegalPartition(const Accident& accident) {
  const auto rest = between(accident.text, "Illegal partition for ", ")\n");
  if (!rest) return std::nullopt;
  const size_t bracket = rest->rfind(" (");
  if (bracket == std::string::npos) return std::nullopt;
  const std::string partition = rest->substr(bracket + 2);
  const std::string& partitioner = accident.job.classes.partitioner;
  return Finding{
      .check = "illegal-partition",
      .level = Level::Note,
      .message = phrase("{a} returned {b}, but this job's reducers are numbered from 0 to {c}.",
                        simpleName(partitioner), partition, std::to_string(std::ssize(accident.job.reduces) - 1)),
      .fix = partition.starts_with('-')
                 ? phrase("A hash can be negative, and so can its remainder: use Math.floorMod(hash, numPartitions).")
                 : phrase("Call setNumReduceTasks with one reducer for each number that the partitioner can return."),
      .source = accident.code.lineOf(partitioner, {"getPartition"}),
      .evidence = {{phrase("Key given"), printable(rest->substr(0, bracket))}}};
}

}  // namespace shufflelab::checks
