#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/checks/lab/bench.h"
#include "core/checks/lab/trial.h"
#include "core/job/task/codec.h"

namespace shufflelab::checks {

// Asks a job's comparators and key class about serialized keys. An answer is nothing if the Java fails.
class KeyBench {
 public:
  KeyBench(Trial& trial, const ShuffleLog& log);

  std::optional<int> sort(std::string_view a, std::string_view b) { return compareBytes(sort_, a, b); }
  // As the job's reducers decide it, which is by the sort comparator if it has no other.
  std::optional<int> group(std::string_view a, std::string_view b);
  std::optional<int> groupInCombiner(std::string_view a, std::string_view b) {
    return compareBytes(combinerGrouping_, a, b);
  }
  std::optional<bool> equals(std::string_view a, std::string_view b);
  std::string show(std::string_view key);
  // The values of its int and long fields, and of those of the objects in it.
  std::vector<int64_t> integersOf(std::string_view key);

 private:
  // Within Bench::attempt.
  java::Object* read(java::Handle& into, std::string_view key);
  std::optional<int> compareBytes(const java::Handle& comparator, std::string_view a, std::string_view b);
  // Nothing also if the bench could not be set up.
  std::optional<int> ask(const std::function<java::Slot()>& question);

  Bench bench_;
  java::Vm& vm_ = bench_.vm();
  bool groupsObjects_;
  java::Method& compareRaw_ = vm_.image().method("org.apache.hadoop.io.RawComparator", "compare");
  std::optional<job::Codec> codec_;
  java::Handle sort_{vm_, nullptr};
  java::Handle grouping_{vm_, nullptr};
  java::Handle combinerGrouping_{vm_, nullptr};
  java::Handle left_{vm_, nullptr};
  java::Handle right_{vm_, nullptr};
};

// Whether the keys sort, or group, by anything but the order of one of Hadoop's own key classes.
bool hasOwnSort(const Trial& trial);
bool hasOwnGrouping(const Trial& trial);
// Where the sort's and the grouping's comparison is written, or else chosen.
std::optional<job::SourceLine> lineOfSort(const Trial& trial);
std::optional<job::SourceLine> lineOfGrouping(const Trial& trial);

}  // namespace shufflelab::checks
