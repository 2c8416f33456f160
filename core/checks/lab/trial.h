#pragma once

#include <map>
#include <optional>

#include "core/checks/lab/shuffle_log.h"
#include "core/checks/lab/subject.h"

namespace shufflelab::checks {

// One job of the program on one input: what a check works with. A variation is run once, however many checks ask.
class Trial {
 public:
  // `job` is as the first run had it. With no `index`, the whole program is varied and compared.
  Trial(Subject& subject, const Input& input, const job::JobReport& job, std::optional<int32_t> index)
      : subject(subject), code(subject.code), input(input), job(job), classes(job.classes), index_(index) {}

  // These results last as long as the trial.
  Work<const Outcome*> run(Variation variation = {});
  Work<const ShuffleLog*> shuffle(Variation variation = {});

  Work<Outcome> observe(job::Observer& observer, Variation variation = {});

  [[nodiscard]] Difference compare(const Lines& first, const Lines& second) const {
    return differenceOf(first, second, subject.rounding);
  }
  // The first lines that differ, or a run's failure, under each label; nothing if the two runs agree.
  std::vector<Evidence> contrast(std::string firstLabel, const Outcome& first, std::string secondLabel,
                                 const Outcome& second);

  Subject& subject;
  const Code& code;
  const Input& input;
  const job::JobReport& job;
  const job::JobClasses& classes;
  // While an input is being shrunk, the finding that is sought again. A check may then try less.
  const Finding* sought = nullptr;

 private:
  Work<Outcome> rerun(Variation variation, job::Observer* observer);

  std::optional<int32_t> index_;

  std::map<Variation, Outcome> outcomes_;
  std::map<Variation, ShuffleLog> logs_;
};

}  // namespace shufflelab::checks
