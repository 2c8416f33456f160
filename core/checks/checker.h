#pragma once

// The way in to this layer: finds the faults of a program that Hadoop lets pass, by running it again in other ways.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/checks/finding.h"
#include "core/java/compiler/program.h"
#include "core/job/options.h"

namespace shufflelab::checks {

// wasm/host/src/findings.ts explains the fields.
struct CheckResult {
  enum class Extent : uint8_t { Whole, Sample, SampleFailed, TooLarge, TooSlow };

  std::vector<Finding> findings;
  int32_t runs = 0;
  Extent extent = Extent::Whole;
  int64_t inputBytes = 0;
  int64_t checkedBytes = 0;
  bool hasAllFindings = false;
};

class Checker {
 public:
  // It only reads `files`. If the caller has run the program, `inputs` are the files that its maps read; otherwise the
  // checker begins with a run of its own on the whole input, and explains that run's failure too.
  Checker(std::shared_ptr<java::Program> program, java::FileSystem& files, job::RunRequest request,
          std::optional<std::vector<std::string>> inputs);
  Checker(const Checker&) = delete;
  Checker& operator=(const Checker&) = delete;
  ~Checker();

  // Works for a millisecond or a few. True once it has ended. To cancel it, destroy it.
  bool advance();

  // So far.
  [[nodiscard]] const CheckResult& result() const;
  // Empty if it was given `inputs`.
  [[nodiscard]] const job::RunResult& ownRun() const;

 private:
  class Inquiry;

  std::unique_ptr<Inquiry> inquiry_;
};

}  // namespace shufflelab::checks
